/* Stands in for your kernel: the 2-norm of each row of a 64 x 300 float32 matrix, from one raw file to another. */
#include <math.h>
#include <stdio.h>

enum { ROWS = 64, COLUMNS = 300 };

int main(int argc, char **argv) {
    static float x[ROWS][COLUMNS], norms[ROWS];
    FILE *in = argc == 3 ? fopen(argv[1], "rb") : NULL, *out = in ? fopen(argv[2], "wb") : NULL;
    if (!out || fread(x, sizeof x, 1, in) != 1) return fputs("usage: norm INPUT OUTPUT\n", stderr), 2;
    for (int row = 0; row < ROWS; row++) {
        float total = 0;
        for (int column = 0; column < COLUMNS; column++) total += x[row][column] * x[row][column];
        norms[row] = sqrtf(total);
    }
    return fwrite(norms, sizeof norms, 1, out) != 1 || fclose(out);
}
