/* Checks a folder of golden files. Usage: golden_check FOLDER */
#include "golden.h"

int main(int argc, char **argv) {
    Problem problem = {"usage: golden_check FOLDER"};
    if (argc != 2 || !golden_check(argv[1], stdout, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    return 0;
}
