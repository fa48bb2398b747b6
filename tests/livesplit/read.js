// Prints what LiveSplit's own parser finds in a splits file. Usage: node read.js FILE
const { Run } = require("livesplit-core");

const parsed = Run.parseString(require("fs").readFileSync(process.argv[2], "utf8"), "", false);
if (!parsed.parsedSuccessfully() || parsed.timerKind() !== "LiveSplit") {
    throw new Error("not a LiveSplit file");
}
const run = parsed.unwrap();
const seconds = (time) => [time.realTime(), time.gameTime()].map((t) => t && t.totalSeconds());
const segments = Array.from({ length: run.len() }, (_, i) => run.segment(i)).map((segment) => ({
    name: segment.name(),
    split: seconds(segment.personalBestSplitTime()),
    best: seconds(segment.bestSegmentTime()),
}));
console.log(JSON.stringify({
    game: run.gameName(),
    category: run.categoryName(),
    attempts: run.attemptCount(),
    segments,
}));
