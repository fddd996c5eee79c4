#include "core/files/task_json.h"

#include "core/support/messages.h"

#include <QJsonArray>

#include <algorithm>

namespace gridwright {
namespace {

constexpr std::array taskPrograms{std::pair(u"program", &RobotTask::program),
                                  std::pair(u"solution", &RobotTask::solution)};
constexpr std::array taskSwitches{std::pair(u"stretches", &RobotTask::stretches),
                                  std::pair(u"allowsLengthOne", &RobotTask::allowsLengthOne),
                                  std::pair(u"needsSameEnd", &RobotTask::needsSameEnd),
                                  std::pair(u"continues", &RobotTask::continuesPrevious)};

} // namespace

QJsonObject jsonOf(const RobotTask& task)
{
    QJsonObject json;
    for (const auto& [key, member] : taskPrograms) {
        if (const RobotProgram& program = task.*member; program != RobotProgram())
            json.insert(key, QJsonObject{{"language", toQString(languageName(program.language))},
                                         {"text", toQString(program.text)}});
    }
    for (const auto& [key, member] : taskSwitches) {
        if (task.*member)
            json.insert(key, true);
    }
    if (!task.tests.empty())
        json.insert(u"tests", toQString(task.tests));
    QJsonArray struck;
    for (const std::string& key : task.struck)
        struck << toQString(key);
    if (!struck.isEmpty())
        json.insert(u"struck", struck);
    return json;
}

std::optional<RobotTask> taskOfJson(const QJsonValue& json)
{
    bool isGood = true;
    const auto checked = [&isGood](const QJsonValue& value, QJsonValue::Type type) {
        isGood = isGood && (value.isUndefined() || value.type() == type);
        return value;
    };
    checked(json, QJsonValue::Object);
    RobotTask task{.tests = checked(json[u"tests"], QJsonValue::String).toString().toStdString()};
    for (const auto& [key, member] : taskPrograms) {
        const QJsonValue program = checked(json[key], QJsonValue::Object);
        const std::string name =
            checked(program[u"language"], QJsonValue::String).toString("kumir").toStdString();
        const auto* language = std::ranges::find(allRobotLanguages, name, languageName);
        if (language == allRobotLanguages.end())
            return std::nullopt;
        task.*member = {*language, checked(program[u"text"], QJsonValue::String).toString().toStdString()};
    }
    for (const auto& [key, member] : taskSwitches)
        task.*member = checked(json[key], QJsonValue::Bool).toBool();
    const QJsonArray struck = checked(json[u"struck"], QJsonValue::Array).toArray();
    for (const auto& key : struck)
        task.struck.insert(checked(key, QJsonValue::String).toString().toStdString());
    return isGood ? std::optional(task) : std::nullopt;
}

} // namespace gridwright
