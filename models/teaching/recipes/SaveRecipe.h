#pragma once

#include "models/actions/Action.h"
#include "models/base/Files.h"
#include "models/teaching/recipes/CodeRecipe.h"

namespace lab::recipes {

struct SaveRecipe {
    CodeRecipe code;
    QByteArray out;

    void describe(Signature& signature)
    {
        signature.declare("recipe.save", Tr::tr("Writes a pattern's recipe as a program to a file."), {.files = true})
            .required("pattern", code.pattern)
            .required("language", code.language)
            .optional("recipe", code.recipe)
            .required("out", out);
    }
    QString title() const { return Tr::tr("Save the recipe"); }
    void run() const { writeFile(QFile::decodeName(out), code.source()); }
};

} // namespace lab::recipes
