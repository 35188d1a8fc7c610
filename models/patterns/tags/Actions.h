#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patterns/tags/Queries.h"

namespace lab::tags {

struct Link {
    QByteArray post;
    QByteArrayList tags;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.writes("tags.link", Tr::tr("Gives a post tags."))
            .required("post", post)
            .oneOrMore("tag", tags)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Tag %1 with %2").arg(toShortText(post), toShortText(tags.join(", "))); }
    void run(Context& context, const Layout& layout) const { link(context, layout, post, tags, recipe); }
};

struct Unlink {
    QByteArray post;
    QByteArrayList tags;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.writes("tags.unlink", Tr::tr("Takes tags off a post."))
            .required("post", post)
            .oneOrMore("tag", tags)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Take %1 off %2").arg(toShortText(tags.join(", ")), toShortText(post)); }
    void run(Context& context, const Layout& layout) const { unlink(context, layout, post, tags, recipe); }
};

struct TagsOf {
    QByteArray post;

    void describe(Signature& signature)
    {
        signature.reads("tags.of", Tr::tr("Lists a post's tags.")).required("post", post);
    }
    Names run(Context& context, const Layout& layout) const { return {"tags", of(context, layout, post)}; }
};

struct FindPosts {
    Query query;

    void describe(Signature& signature)
    {
        signature.reads("tags.posts", Tr::tr("Lists the posts that have all, any or none of some tags."))
            .anyNumber("all", query.all)
            .anyNumber("any", query.any)
            .anyNumber("none", query.none);
    }
    QString title() const { return Tr::tr("Find posts"); }
    Names run(Context& context, const Layout& layout) const { return {"posts", posts(context, layout, query)}; }
};

struct FindRelated {
    QByteArray tag;

    void describe(Signature& signature)
    {
        signature.reads("tags.related", Tr::tr("Lists the tags that share posts with a tag, most shared first."))
            .required("tag", tag);
    }
    OneField<std::vector<Related>> run(Context& context, const Layout& layout) const
    {
        return {"tags", related(context, layout, tag)};
    }
};

struct RenameTag {
    QByteArray tag;
    QByteArray to;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.writes("tags.rename", Tr::tr("Renames a tag on all of its posts."))
            .required("tag", tag)
            .required("to", to)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Rename %1").arg(toShortText(tag)); }
    void run(Context& context, const Layout& layout) const { renameTag(context, layout, tag, to, recipe); }
};

struct Remove {
    std::optional<QByteArray> tag;
    std::optional<QByteArray> post;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.writes("tags.remove", Tr::tr("Removes either a tag or a post, with all of its links."))
            .optional("tag", tag)
            .optional("post", post)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Remove %1").arg(toShortText(tag.value_or(post.value_or("")))); }
    void run(Context& context, const Layout& layout) const
    {
        if (tag.has_value() == post.has_value())
            refuse(Tr::tr("tags.remove takes either tag or post"));
        (tag ? removeTag : removePost)(context, layout, tag ? *tag : *post, recipe);
    }
};

struct InterruptLink {
    QByteArray post;
    QByteArray tag;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.writes("tags.interruptLink", Tr::tr("Links as a client that crashes after its first write would."))
            .demonstrates()
            .required("post", post)
            .required("tag", tag)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Tag %1, then crash").arg(toShortText(post)); }
    Flag run(Context& context, const Layout& layout) const
    {
        return {"oneWay", interruptLink(context, layout, post, tag, recipe)};
    }
};

} // namespace lab::tags
