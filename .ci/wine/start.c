// A program's entry point. Rust asks Windows for the arguments, so `main` needs none.

int main();
void exit(int status);

void mainCRTStartup(void) { exit(main(0, 0)); }
