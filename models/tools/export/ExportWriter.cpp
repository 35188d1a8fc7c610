#include "models/tools/export/ExportWriter.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"
#include "models/base/Tr.h"

namespace lab::files {

ExportWriter::ExportWriter(const QString& path) : m_file(path)
{
    m_file.write(R"({"export":"keyspace-lab","format":)" + QByteArray::number(exportFormat) + "}\n");
}

void ExportWriter::add(const KeyPart& part)
{
    const bool continues = m_held && m_held->part.key == part.key;
    if (continues)
        m_held->more = true;
    else
        ++m_keys;
    writeHeld();
    m_held = ExportLine{part, continues ? m_held->number + 1 : 1};
}

qint64 ExportWriter::finish()
{
    writeHeld();
    m_file.write(R"({"end":true,"keys":)" + QByteArray::number(m_keys) + "}\n");
    m_file.commit();
    return m_keys;
}

void ExportWriter::writeHeld()
{
    if (!m_held)
        return;
    const QByteArray line = m_held->toJson();
    if (line.size() > longestExportLine) {
        refuse(Tr::tr("one element of %1 would need a line of more than %2; leave the key out with match=")
                   .arg(toShortText(m_held->part.key), sizeText(longestExportLine)));
    }
    m_file.write(line + '\n');
}

} // namespace lab::files
