#include "models/patterns/tags/Operations.h"

#include "models/base/Bytes.h"
#include "models/layout/KeyCache.h"

namespace lab::tags {
namespace {

/// The links of one post or tag.
struct Ends {
    QByteArray key;
    QByteArrayList members;   ///< The members of its own set.
    QByteArrayList otherKeys; ///< The sets at the other ends, those of one-way links included.
};

Ends endsOf(Context& context, const QByteArray& name, const KeyTemplate& own, const KeyTemplate& other)
{
    Ends ends{own.key(name), readSet(context.redis, own.key(name))};
    for (const QByteArray& member : std::as_const(ends.members)) {
        if (!member.isEmpty())
            ends.otherKeys << other.key(member);
    }
    const auto quiet = context.redis.gate().bookkeeping();
    Commands questions;
    for (const QByteArray& key : findKeys(context.redis, {other}).keys)
        questions.emplace_back("SISMEMBER", key, name);
    const Replies answers = tryInRounds(context.redis, questions);
    for (size_t index = 0; index < answers.size(); ++index) {
        if (answers[index].toBool())
            ends.otherKeys << questions[index].key();
    }
    ends.otherKeys = sortedUnique(ends.otherKeys);
    return ends;
}

void removeWithLinks(Context& context, const QByteArray& name, const KeyTemplate& own, const KeyTemplate& other,
                     Recipe recipe)
{
    retryOnConflict([&] {
        const Ends ends = endsOf(context, name, own, other);
        Batch batch;
        for (const QByteArray& key : ends.otherKeys)
            batch.add("SREM", key, name);
        write(context, batch.expectMembers(ends.key, ends.members).remove({ends.key}, KeyType::Set), recipe);
    });
}

} // namespace

QString Layout::readOnlyReason() const
{
    return ofPost.criteria().type == KeyType::Set && ofTag.criteria().type == KeyType::Set
               ? QString()
               : Tr::tr("This layout keeps its links in sorted sets, and only the application knows what their scores "
                        "mean. So it is read-only.");
}

void Layout::requireWritable() const
{
    if (const QString reason = readOnlyReason(); !reason.isEmpty())
        refuse(reason);
}

void addLinks(Batch& batch, const Layout& layout, const QByteArray& post, const QByteArrayList& tags)
{
    layout.requireWritable();
    batch.addEach(Command("SADD", layout.tagsOf(post)), tags);
    for (const QByteArray& tag : tags)
        batch.add("SADD", layout.postsOf(tag), post);
}

void link(Context& context, const Layout& layout, const QByteArray& post, const QByteArrayList& tags, Recipe recipe)
{
    Batch batch;
    addLinks(batch, layout, post, tags);
    write(context, batch, recipe);
}

void unlink(Context& context, const Layout& layout, const QByteArray& post, const QByteArrayList& tags, Recipe recipe)
{
    layout.requireWritable();
    Batch batch;
    batch.addEach(Command("SREM", layout.tagsOf(post)), tags);
    for (const QByteArray& tag : tags)
        batch.add("SREM", layout.postsOf(tag), post);
    write(context, batch, recipe);
}

void renameTag(Context& context, const Layout& layout, const QByteArray& tag, const QByteArray& to, Recipe recipe)
{
    layout.requireWritable();
    if (to.isEmpty())
        refuse(Tr::tr("to: a tag's name cannot be empty"));
    retryOnConflict([&] {
        const Ends ends = endsOf(context, tag, layout.ofTag, layout.ofPost);
        if (ends.members.isEmpty() && ends.otherKeys.isEmpty())
            refuse(Tr::tr("tag: there is no tag %1").arg(toShortText(tag)));
        if (tag == to)
            return;
        if (context.redis.call("SCARD", layout.postsOf(to)).toBool())
            refuse(Tr::tr("to: the tag %1 already exists").arg(toShortText(to)));

        Batch batch;
        batch.expectMembers(ends.key, ends.members).expectAbsent(layout.postsOf(to));
        for (const QByteArray& key : ends.otherKeys)
            batch.add("SADD", key, to).add("SREM", key, tag);
        if (!ends.members.isEmpty())
            batch.add("RENAME", ends.key, layout.postsOf(to));
        write(context, batch, recipe);
    });
}

void removeTag(Context& context, const Layout& layout, const QByteArray& tag, Recipe recipe)
{
    layout.requireWritable();
    removeWithLinks(context, tag, layout.ofTag, layout.ofPost, recipe);
}

void removePost(Context& context, const Layout& layout, const QByteArray& post, Recipe recipe)
{
    layout.requireWritable();
    removeWithLinks(context, post, layout.ofPost, layout.ofTag, recipe);
}

bool interruptLink(Context& context, const Layout& layout, const QByteArray& post, const QByteArray& tag, Recipe recipe)
{
    struct Crash : std::exception {};
    try {
        bool hasWritten = false;
        const auto holding = context.redis.gate().holding([&](const Step& /*step*/) {
            if (std::exchange(hasWritten, true))
                throw Crash();
        });
        link(context, layout, post, {tag}, recipe);
    } catch (const Crash&) {
        const auto quiet = context.redis.gate().bookkeeping();
        return !context.redis.call("SISMEMBER", layout.postsOf(tag), post).toBool();
    }
    return false;
}

} // namespace lab::tags
