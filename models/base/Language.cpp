#include "models/base/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QScopeGuard>
#include <QTranslator>

#include <atomic>

namespace lab {
namespace {

/// Workers read this too. It changes only after the translators have been replaced.
std::atomic<Language> languageInUse = Language::English;

} // namespace

QByteArray codeOf(Language language)
{
    return language == Language::Chinese ? "zh_CN" : "en";
}

Language systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const QLocale::Language language = QLocale(name).language();
            language == QLocale::Chinese || language == QLocale::English)
            return language == QLocale::Chinese ? Language::Chinese : Language::English;
    }
    return Language::English;
}

Language currentLanguage()
{
    return languageInUse;
}

void useLanguage(Language language)
{
    const auto publish = qScopeGuard([language] { languageInUse = language; });
    QObject* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language == Language::English) {
        const QLocale system = QLocale::system();
        QLocale::setDefault(system.language() == QLocale::English ? system
                                                                  : QLocale(QLocale::English, QLocale::UnitedStates));
        return;
    }
    QLocale::setDefault(QLocale(QLocale::Chinese, QLocale::China));
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString& file : QStringList{qtFolder + "/qtbase_zh_CN", ":/translations/keyspace-lab_zh_CN"}) {
        if (auto* translator = new QTranslator(application); translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace lab
