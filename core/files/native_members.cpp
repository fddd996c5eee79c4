#include "core/files/native_members.h"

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

QJsonValue jsonOf(const Slide& slide)
{
    QJsonArray overlays;
    for (const std::string& name : slide.overlays)
        overlays.append(toQString(name));
    return QJsonObject{{"overlays", overlays}, {"hidden", slide.hidesAnswer},
                       {"zoom", slide.zoom},   {"x", slide.centreX},
                       {"y", slide.centreY},   {"algorithm", toQString(slide.topic)},
                       {"step", slide.step}};
}

std::optional<Slide> slideOfJson(const QJsonValue& json)
{
    constexpr double furthest = 1e6;
    bool isGood = json.isObject();
    const auto member = [&](QStringView key, QJsonValue::Type type) {
        isGood = isGood && (json[key].type() == type || json[key].isUndefined())
                 && std::abs(json[key].toDouble()) < furthest;
        return json[key];
    };
    Slide slide{{},
                member(u"hidden", QJsonValue::Bool).toBool(),
                member(u"zoom", QJsonValue::Double).toInt(),
                member(u"x", QJsonValue::Double).toDouble(),
                member(u"y", QJsonValue::Double).toDouble(),
                member(u"algorithm", QJsonValue::String).toString().toStdString(),
                member(u"step", QJsonValue::Double).toInt()};
    for (const QString& name : member(u"overlays", QJsonValue::Array).toVariant().toStringList())
        slide.overlays.insert(name.toStdString());
    return isGood && slide.zoom >= 0 && slide.step >= 0 ? std::optional(slide) : std::nullopt;
}

} // namespace gridwright
