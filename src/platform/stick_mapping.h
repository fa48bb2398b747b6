/* SDL treats a joystick as a pad only if it has a mapping for it, and it has none for many arcade
 * sticks. This makes one up, so that such a stick plays and its buttons can be bound. */
#ifndef TOMBFALL_PLATFORM_STICK_MAPPING_H
#define TOMBFALL_PLATFORM_STICK_MAPPING_H

/* `device` is SDL's index of a joystick. One that has a mapping, or no buttons, is left alone. */
void stick_mapping_guess(int device);

#endif
