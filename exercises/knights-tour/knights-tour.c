/* A knight's tour. The whole design is yours: see README.md. */
