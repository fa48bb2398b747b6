"""Reads codes and replays as docs/formats.md describes them, with none of the game's code."""
import struct
import zlib

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
HEADER = struct.Struct("<QBQQIQ" "QQIBIB" "I")
FIELDS = ("ticks ending depth score deaths hash "
          "date real_ms pauses speed assists autopilot change_count").split()


def take_number(items, more):
    """Takes a number whose items each carry a flag, `more`, above their bits."""
    item = next(items)
    return item if item < more else item - more + more * take_number(items, more)


def read_code(code):
    assert int("1" + "".join("0123456789abcdefghijklmnopqrstuv"[DIGITS.index(c)] for c in code),
               32) % 32749 == 0
    assert code[0] == "T"
    digits = (DIGITS.index(c) for c in code[1:-3])
    rules = dict(version=take_number(digits, 16), distance=0, width=8,
                 table="111R00RR1111R000111R0000R01RR000")
    party, mode = divmod(next(digits), 8)
    rules["mode"] = ["endless", "sprint", "attack", "daily", "practice"][mode]
    rules["party"] = ["solo", "coop", "versus"][party]
    if rules["mode"] in ("sprint", "practice"):
        half, odd = divmod(take_number(digits, 16), 2)
        rules["distance"] = half if odd else half * 60
    shape = next(digits)
    rules["bits_word"] = (take_number(digits, 16) if shape & 4
                          else [0x173c, 0x117d, 0x379c, 0x130c][shape & 3])
    algo = row = 0
    if shape & 8:
        algo, rules["width"], row = (take_number(digits, 16) for _ in range(3))
    rules["algo"] = ["entombed", "tenprint", "binary-tree", "quadrants", "eller", "tour"][algo]
    rules["first_row"] = "".join(".#"[row >> x & 1] for x in range(rules["width"]))
    if shape & 16:
        number = take_number(digits, 16)
        rules["table"] = "".join("01R"[number // 3**i % 3] for i in range(32))
    rules["seed"] = str(sum(digit * 32**i for i, digit in enumerate(digits)))
    return rules


def read_replay(data):
    """The header's fields, with `checks`, and `changes` as (tick, player, keys)."""
    assert data[:10] == b"TOMBFALL\1\0"
    assert zlib.crc32(data[:-4]) == int.from_bytes(data[-4:], "little")
    at = 11 + data[10]
    replay = dict(zip(FIELDS, HEADER.unpack_from(data, at)), code=data[11:at].decode(), changes=[])
    at += HEADER.size
    replay["checks"] = list(struct.unpack_from(f"<{replay['ticks'] // 24}H", data, at))
    stream = iter(zlib.decompress(data[at + 2 * len(replay["checks"]):-4]))
    tick = 0
    for _ in range(replay["change_count"]):
        tick += take_number(stream, 128)
        replay["changes"].append((tick, *divmod(next(stream), 32)))
    assert next(stream, None) is None
    return replay


def write_replay(replay, version=1):
    stream = bytearray()
    last = 0
    for tick, player, keys in replay["changes"]:
        wait, last = tick - last, tick
        while wait >= 128:
            stream.append(128 + wait % 128)
            wait //= 128
        stream += bytes([wait, 32 * player + keys])
    data = (b"TOMBFALL" + struct.pack("<HB", version, len(replay["code"])) + replay["code"].encode()
            + HEADER.pack(*(replay[field] for field in FIELDS))
            + struct.pack(f"<{len(replay['checks'])}H", *replay["checks"]) + zlib.compress(stream))
    return data + struct.pack("<I", zlib.crc32(data))
