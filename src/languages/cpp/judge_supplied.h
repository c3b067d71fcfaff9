// entry.cpp swaps this for the whole standard library, if the compiler misses a name.
