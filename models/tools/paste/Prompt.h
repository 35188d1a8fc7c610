#pragma once

#include <QByteArrayList>

namespace lab::paste {

struct Prompted {
    enum class Prompt {
        None,
        Doubtful, ///< prose may start so too: `>` also marks a quotation
        Certain,
    };

    Prompt prompt = Prompt::None;
    QByteArrayView rest; ///< empty also after a call of redis-cli that sends no command
    bool inShell = false;
    QByteArrayList leftOut = {}; ///< options of redis-cli that would change what the command does
};

/// Takes off the prompt of a Redis console, or that of a shell with `redis-cli` and its options.
Prompted splitPrompt(QByteArrayView line);

} // namespace lab::paste
