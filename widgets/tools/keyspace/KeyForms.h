#pragma once

#include "models/tools/keyspace/KeyDetails.h"
#include "widgets/controls/Prompt.h"

/// The small forms of the browser. Those that make a key call `made` with its name, while `receiver` lives.
namespace lab::keyspace {

struct FormHost {
    OpenServer& server;
    QObject* receiver;
    std::function<void(const QByteArray& key)> made;
};

/// `folder` is what the name starts with.
Prompt::Form creationForm(const FormHost& host, KeyType type, const QByteArray& folder);
Prompt::Form renamingForm(const FormHost& host, const QByteArray& key);
Prompt::Form duplicationForm(const FormHost& host, const QByteArray& key);
/// Left empty, it removes the expiry.
Prompt::Form expiryForm(OpenServer& server, const QByteArray& key, const Lifetime& lifetime);
/// Asks for the key, and then for the file.
Prompt::Form tableForm(OpenServer& server, QWidget* parent, KeyType type, const QByteArray& folder);

/// For a menu: "Sorted set".
QString typeTitle(KeyType type);

} // namespace lab::keyspace
