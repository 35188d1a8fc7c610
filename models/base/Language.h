#pragma once

#include <QByteArray>

#include <array>

namespace lab {

enum class Language { English, Chinese };
inline constexpr std::array languages{Language::English, Language::Chinese};

/// As --lang and the folders of the lessons have it: `en`, `zh_CN`.
QByteArray codeOf(Language language);
/// The first that the system prefers of those that there are.
Language systemLanguage();

Language currentLanguage();
/// Sets the language of all texts from now on, and of dates and numbers. It needs the application object.
void useLanguage(Language language);

} // namespace lab
