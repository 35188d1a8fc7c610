#include "widgets/tools/values/ValueFile.h"

#include "models/base/Tr.h"
#include "widgets/controls/FileDialogs.h"

#include <QSaveFile>

namespace lab::values {

void askToSaveValue(QWidget* parent, OpenServer& server, const ReadAll& readAll)
{
    askFileToSave(parent, Tr::tr("Save the value"), "value.bin", [&server, readAll](const QString& path) {
        const Job* job = server.read(JobQueue::Bulk, Tr::tr("Save the value"), [path, readAll](Scope& scope) {
            QSaveFile file(path);
            if (file.open(QIODevice::WriteOnly))
                readAll(scope.context.redis, [&](const QByteArray& piece) { file.write(piece); });
            if (!file.isOpen() || !file.commit())
                refuse(Tr::tr("%1 cannot be written: %2").arg(path, file.errorString()));
            return std::any();
        });
        QObject::connect(job, &Job::finished, &server, [&server, path](const Outcome& outcome) {
            outcome.failure ? server.report(*outcome.failure) : server.remark(Tr::tr("Saved as %1.").arg(path));
        });
    });
}

} // namespace lab::values
