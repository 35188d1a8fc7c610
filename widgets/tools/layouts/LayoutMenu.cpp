#include "widgets/tools/layouts/LayoutMenu.h"

#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/tools/layouts/LayoutActions.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/FileDialogs.h"
#include "widgets/theme/Paint.h"

#include <QFileInfo>
#include <QMenu>

namespace lab {

namespace {

QString titlesOf(const QByteArrayList& names)
{
    QStringList titles;
    for (const QByteArray& name : names)
        titles << patternNamed(name).title;
    return titles.join(", ");
}

/// A layout is not in the history of edits, so it asks before one of the user's own is lost.
void replaceLayout(QWidget* parent, OpenServer& server, const std::function<void()>& replace)
{
    const QByteArrayList changed = LayoutFile::of(server.settings()).patterns();
    if (changed.isEmpty())
        replace();
    else
        confirm(parent, Tr::tr("Replace the layout?"),
                Tr::tr("Your settings for these will be lost: %1. No key is changed.").arg(titlesOf(changed)),
                Tr::tr("Replace"), replace);
}

} // namespace

void addLayoutMenu(QMenu& menu, QWidget* parent, OpenServer& server)
{
    const auto performAndSay = [parent, &server](const Invocation& invocation, const QString& remark) {
        onSuccess(server.perform(invocation), parent, [&server, remark] { server.remark(remark); });
    };
    QMenu* layouts = menu.addMenu(Tr::tr("Layouts"));
    for (const LayoutFile& preset : presets()) {
        layouts->addAction(withoutMnemonic(Tr::tr("As in %1").arg(preset.title)), parent, [performAndSay, &preset] {
            performAndSay(lab::invoke(UsePreset{preset.name}),
                          Tr::tr("Laid out as in %1: %2.").arg(preset.title, titlesOf(preset.patterns())));
        });
    }
    layouts->addAction(Tr::tr("As in the textbook"), parent, [=, &server] {
        replaceLayout(parent, server, [=] {
            performAndSay(lab::invoke(ResetLayout()), Tr::tr("Every pattern is laid out as in the textbook."));
        });
    });
    layouts->addSeparator();
    layouts->addAction(Tr::tr("Import…"), parent, [=, &server] {
        askFileToOpen(parent, ImportLayout().title(), Tr::tr("Layouts (*.json);;All files (*)"),
                      [=, &server](const QString& path) {
                          replaceLayout(parent, server, [=] {
                              performAndSay(lab::invoke(ImportLayout{QFile::encodeName(path)}),
                                            Tr::tr("The layout is that of %1.").arg(QFileInfo(path).fileName()));
                          });
                      });
    });
    layouts->addAction(Tr::tr("Export…"), parent, [=] {
        askFileToSave(parent, ExportLayout().title(), "layout.json", [=](const QString& path) {
            performAndSay(lab::invoke(ExportLayout{QFile::encodeName(path)}), Tr::tr("The layout is in %1.").arg(path));
        });
    });
}

} // namespace lab
