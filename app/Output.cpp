#include "app/Output.h"

#include "models/actions/ActionRegistry.h"

#include <iostream>

namespace lab {
namespace {

QJsonObject signatureToJson(const Signature& signature)
{
    QJsonArray parameters;
    for (const Parameter& parameter : signature.parameters) {
        parameters << QJsonObject{
            {"name", toJson(parameter.name)},
            {"value", parameter.hint},
            {"required", parameter.required},
            {"repeats", parameter.repeats},
            {"default", parameter.defaultValue.isEmpty() ? QJsonValue() : toJson(parameter.defaultValue)}};
    }
    return {{"name", toJson(signature.name)},
            {"help", signature.help},
            {"writes", signature.effects.writes},
            {"demonstration", signature.effects.demonstration},
            {"parameters", parameters}};
}

} // namespace

void printLine(const QString& line)
{
    printLine(line.toUtf8());
}

void printLine(const QByteArray& line)
{
    std::cout.write(line.constData(), line.size()) << std::endl;
}

void printError(const QString& line)
{
    std::cerr << line.toStdString() << std::endl;
}

void printActions(bool json)
{
    for (const Action& action : registeredActions()) {
        const Signature signature = action.signature();
        if (json)
            printLine(toCompactJson(signatureToJson(signature)));
        else
            printLine(signature.usage() + "\n    " + signature.help);
    }
}

} // namespace lab
