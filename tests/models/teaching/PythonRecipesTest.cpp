#include "tests/models/teaching/RecipeChecks.h"
#include "tests/support/Suite.h"

namespace lab::test {

class PythonRecipesTest : public RecipeChecks {
    Q_OBJECT

public:
    PythonRecipesTest() : RecipeChecks(recipes::CodeLanguage::Python) {}
};

LAB_SUITE(PythonRecipesTest)

} // namespace lab::test

#include "PythonRecipesTest.moc"
