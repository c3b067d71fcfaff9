// entry.cpp puts here what the compiler says is missing.
