#include "tests/models/teaching/RecipeChecks.h"
#include "tests/support/Suite.h"

namespace lab::test {

class JavaScriptRecipesTest : public RecipeChecks {
    Q_OBJECT

public:
    JavaScriptRecipesTest() : RecipeChecks(recipes::CodeLanguage::JavaScript) {}
};

LAB_SUITE(JavaScriptRecipesTest)

} // namespace lab::test

#include "JavaScriptRecipesTest.moc"
