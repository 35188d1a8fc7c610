#pragma once

#include "models/actions/Script.h"
#include "models/patternkit/descriptor/PatternRegistry.h"

namespace lab::test {

/// Runs lines of a script on any endpoint, as on a user's own server.
struct OwnSession {
    /// With AskIfTooLarge, a change that cannot be undone fails with the window's question.
    explicit OwnSession(const Endpoint& endpoint, Recording itsRecording = Recording::GoAheadIfTooLarge)
        : client(endpoint), recording(itsRecording)
    {}

    /// Gives the last result as JSON with single quotes.
    QString run(const QByteArray& lines)
    {
        QJsonValue last;
        for (const QByteArray& line : lines.split('\n')) {
            client.gate().takeTrace();
            Context context{client};
            const StepResult result = runStep(*parseStep(line), context, workspace, recording);
            const auto* reply = std::get_if<Reply>(&result);
            last = reply != nullptr ? toJson(*reply) : std::get<QJsonObject>(result);
        }
        return QString::fromUtf8(toCompactJson(last)).replace(u'"', u'\'');
    }

    /// The message with which the lines fail; empty if they succeed.
    QString failure(const QByteArray& lines)
    {
        try {
            run(lines);
            return {};
        } catch (const Failure& failure) {
            return failure.message();
        }
    }

    Client client;
    Recording recording;
    Workspace workspace{defaultSettings()};
};

} // namespace lab::test
