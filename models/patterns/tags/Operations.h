#pragma once

#include "models/actions/Context.h"
#include "models/layout/Settings.h"

/// Both directions of a link change together, or neither does. The naive recipe sends the same commands one by
/// one, so a crash between two of them leaves a one-way link.
namespace lab::tags {

struct Layout {
    explicit Layout(const Settings& settings)
        : ofPost(settings.keyTemplate("tags.ofPost")), ofTag(settings.keyTemplate("tags.ofTag"))
    {}
    QByteArray tagsOf(const QByteArray& post) const { return ofPost.key(post); }
    QByteArray postsOf(const QByteArray& tag) const { return ofTag.key(tag); }

    /// Returns why this layout cannot be edited, or nothing if both directions are plain sets.
    QString readOnlyReason() const;
    void requireWritable() const;

    KeyTemplate ofPost;
    KeyTemplate ofTag;
};

void addLinks(Batch& batch, const Layout& layout, const QByteArray& post, const QByteArrayList& tags);

void link(Context& context, const Layout& layout, const QByteArray& post, const QByteArrayList& tags, Recipe recipe);
void unlink(Context& context, const Layout& layout, const QByteArray& post, const QByteArrayList& tags, Recipe recipe);
void renameTag(Context& context, const Layout& layout, const QByteArray& tag, const QByteArray& to, Recipe recipe);
void removeTag(Context& context, const Layout& layout, const QByteArray& tag, Recipe recipe);
void removePost(Context& context, const Layout& layout, const QByteArray& post, Recipe recipe);

/// Links as a client that crashes after its first write would. Returns whether that left a one-way link.
bool interruptLink(Context& context, const Layout& layout, const QByteArray& post, const QByteArray& tag,
                   Recipe recipe);

} // namespace lab::tags
