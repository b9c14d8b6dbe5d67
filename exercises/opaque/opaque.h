/* A tank of water. Its level is never below 0, or above its capacity. */
#ifndef OPAQUE_H
#define OPAQUE_H

/* TODO: all that a user of tanks may know. */

#endif
