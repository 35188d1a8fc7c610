#include "models/base/Files.h"
#include "tests/fuzz/Parsers.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace lab::test {

class FuzzedInputsTest : public QObject {
    Q_OBJECT

private slots:
    /// The fuzzer's seeds, and all that it has found.
    void eachIsSurvived()
    {
        for (const QByteArray& parser : parserNames()) {
            const QFileInfoList inputs = QDir(SOURCE_PATH "/tests/fuzz/inputs/" + parser).entryInfoList(QDir::Files);
            QVERIFY2(!inputs.isEmpty(), parser);
            for (const QFileInfo& input : inputs)
                QVERIFY2(survives(parser, readFile(input.filePath())), qPrintable(input.filePath()));
        }
    }
};

LAB_SUITE(FuzzedInputsTest)

} // namespace lab::test

#include "FuzzedInputsTest.moc"
