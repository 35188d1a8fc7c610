#pragma once

#include <QByteArray>

#include <array>

namespace lab {

enum class Language { English, Chinese };
inline constexpr std::array languages{Language::English, Language::Chinese};

/// Returns `en` or `zh_CN`, as --lang and the folders of the lessons spell it.
QByteArray codeOf(Language language);
/// Returns the supported language that the system prefers, or else English.
Language systemLanguage();

Language currentLanguage();
/// Sets the language of all texts from now on, and of dates and numbers. It needs the application object.
void useLanguage(Language language);

} // namespace lab
