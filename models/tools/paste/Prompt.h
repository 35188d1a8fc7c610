#pragma once

#include <QByteArrayList>

namespace lab::paste {

/// A pasted line, split into its prompt and the rest.
struct Prompted {
    enum class Prompt {
        None,
        Doubtful, ///< Prose may start this way too, as `>` also marks a quotation.
        Certain,
    };

    Prompt prompt = Prompt::None;
    QByteArrayView rest; ///< What follows the prompt; empty also after a call of redis-cli that sends no command.
    bool inShell = false;
    QByteArrayList leftOut = {}; ///< The options of redis-cli that would change what the command does.
};

/// Takes off the prompt of a Redis console, or that of a shell with `redis-cli` and its options.
Prompted splitPrompt(QByteArrayView line);

} // namespace lab::paste
