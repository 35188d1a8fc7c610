#include "tests/models/teaching/RecipeChecks.h"
#include "tests/support/Suite.h"

namespace lab::test {

class PhpRecipesTest : public RecipeChecks {
    Q_OBJECT

public:
    PhpRecipesTest() : RecipeChecks(recipes::CodeLanguage::Php) {}
};

LAB_SUITE(PhpRecipesTest)

} // namespace lab::test

#include "PhpRecipesTest.moc"
