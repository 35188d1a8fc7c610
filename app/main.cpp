#include "app/Program.h"

int main(int argc, char** argv)
{
    return lab::runProgram(argc, argv);
}
