// entry.cpp adds here the functions that the compiler says are missing.
package main
