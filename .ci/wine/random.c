// bcryptprimitives.dll, which Rust needs for random numbers, and Wine 8 lacks.

char SystemFunction036(void *buffer, int size);

int ProcessPrng(void *buffer, int size) { return SystemFunction036(buffer, size); }
