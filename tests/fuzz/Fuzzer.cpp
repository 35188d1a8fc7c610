// libFuzzer's entry. LAB_PARSER names the parser; packaging/fuzz.sh builds and runs this.
#include "models/catalogue/Catalogue.h"
#include "tests/fuzz/Parsers.h"

#include <QCoreApplication>

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static int count = 1;
    static const QCoreApplication application(count, *argv);
    lab::registerFeatures();
    if (*argc < 1 || !lab::test::parserNames().contains(qgetenv("LAB_PARSER")))
        qFatal("Set LAB_PARSER to one of: %s", lab::test::parserNames().join(' ').constData());
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    static const QByteArray parser = qgetenv("LAB_PARSER");
    if (!lab::test::survives(parser, QByteArray(data, static_cast<qsizetype>(size))))
        std::abort();
    return 0;
}
