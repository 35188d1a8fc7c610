#include "models/undo/WholeKeys.h"

#include "models/redis/client/Collections.h"
#include "models/redis/transfer/KeyReader.h"

namespace lab {
namespace {

/// Reads keys in pages. Returns false if it stopped because their contents came to more than `most`.
bool readWithin(Client& client, const QByteArrayList& keys, qint64& bytes, qint64 most, const KeyPartSink& take)
{
    try {
        KeyReader(client, [&](const KeyPart& part) {
            if (bytes += contentBytesOf(part); bytes > most)
                throw Failure(Failure::Kind::TooLargeToUndo, {});
            take(part);
        }).read(keys);
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::TooLargeToUndo)
            throw;
    }
    return bytes <= most;
}

/// Reads each key's length and a list's ends, which reveal most changes where the keys cannot be watched.
Replies outlinesOf(Client& client, const std::vector<KeySize>& sizes)
{
    Commands reads;
    for (const KeySize& size : sizes) {
        if (const QByteArray length = lengthCommand(size.type); !length.isEmpty())
            reads.emplace_back(QByteArrayList{length, size.key});
        if (size.type == KeyType::List)
            reads.insert(reads.end(), {Command("LINDEX", size.key, 0), Command("LINDEX", size.key, -1)});
    }
    return tryInRounds(client, reads);
}

void addPart(CopiedKeys& copied, const KeyPart& part)
{
    if (copied.copies.empty() || copied.copies.back().key() != part.key)
        copied.copies.emplace_back();
    copied.copies.back().add(part);
    copied.hasExpiries = copied.hasExpiries || part.expiresAt;
    copied.hasFieldExpiries = copied.hasFieldExpiries
                              || std::any_of(part.elements.begin(), part.elements.end(),
                                             [](const KeyElement& field) { return field.expiresAt.has_value(); });
}

} // namespace

std::vector<KeySize> measureKeys(Client& client, const QByteArrayList& keys)
{
    std::vector<KeySize> sizes;
    sizes.reserve(static_cast<size_t>(keys.size()));
    for (const QByteArray& key : keys)
        sizes.push_back({key});
    // One round trip for the keys that `question` has a command for.
    const auto askAbout = [&](const auto& question, const auto& take) {
        Commands commands;
        std::vector<KeySize*> asked;
        for (KeySize& size : sizes) {
            if (Command command = question(size); !command.isEmpty()) {
                commands.push_back(std::move(command));
                asked.push_back(&size);
            }
        }
        const Replies replies = tryInRounds(client, commands);
        for (size_t index = 0; index < replies.size(); ++index)
            take(*asked[index], commands[index], replies[index]);
    };

    askAbout([](const KeySize& size) { return Command("TYPE", size.key); },
             [&](KeySize& size, const Command& question, const Reply& type) {
                 if (type.isError())
                     throw client.failureOf(question, type);
                 size.typeName = type.toBytes();
                 size.type = keyTypeNamed(size.typeName);
                 size.bytes = size.type == KeyType::None ? std::optional<qint64>(0) : std::nullopt;
             });
    askAbout(
        [](const KeySize& size) {
            const QByteArray length = lengthCommand(size.type);
            return length.isEmpty() ? Command() : Command(QByteArrayList{length, size.key});
        },
        [](KeySize& size, const Command&, const Reply& length) {
            size.length = length.isError() ? 0 : length.toInteger();
            if (size.type == KeyType::String && !length.isError())
                size.bytes = size.length;
        });
    askAbout(
        [](const KeySize& size) {
            const bool isCheap = !size.bytes && size.length > 0 && size.length <= mostAtOnce;
            return isCheap ? Command("MEMORY", "USAGE", size.key, "SAMPLES", 0) : Command();
        },
        [](KeySize& size, const Command&, const Reply& memory) {
            constexpr qint64 digitsOfANumber = 20; // which Redis may keep in two bytes
            if (!memory.isError())
                size.bytes = memory.toInteger() + size.length * digitsOfANumber;
        });
    return sizes;
}

qint64 countContents(Client& client, const QByteArrayList& keys, qint64 most)
{
    qint64 bytes = 0;
    readWithin(client, keys, bytes, most, [](const KeyPart&) {});
    return bytes;
}

CopiedKeys copyKeys(Client& client, const QByteArrayList& keys, qint64 mostBytes)
{
    constexpr int mostAttempts = 3;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        const std::vector<KeySize> sizes = measureKeys(client, keys);
        if (std::any_of(sizes.begin(), sizes.end(), [&](const KeySize& size) { return size.length > mostBytes; }))
            return {CopiedKeys::Outcome::TooLarge};
        const Replies outlines = outlinesOf(client, sizes);
        CopiedKeys copied;
        bool fits = false;
        try {
            const std::optional<bool> wasUndisturbed = client.readUndisturbed(keys, [&] {
                qint64 bytes = 0;
                fits = readWithin(client, keys, bytes, mostBytes, [&](const KeyPart& part) { addPart(copied, part); });
            });
            if (!fits)
                return {CopiedKeys::Outcome::TooLarge};
            if (wasUndisturbed ? *wasUndisturbed : outlines == outlinesOf(client, sizes))
                return copied;
        } catch (const Failure& failure) {
            if (failure.kind() != Failure::Kind::Conflict)
                throw;
        }
    }
    return {CopiedKeys::Outcome::KeptChanging};
}

} // namespace lab
