#include "core/files/native_members.h"

#include "core/grid/limits.h"
#include "core/support/messages.h"

#include <QJsonArray>

#include <algorithm>

namespace gridwright {
namespace {

constexpr std::array taskPrograms{std::pair(u"program", &RobotTask::program),
                                  std::pair(u"solution", &RobotTask::solution)};
constexpr std::array taskSwitches{std::pair(u"stretches", &RobotTask::stretches),
                                  std::pair(u"needsSameEnd", &RobotTask::needsSameEnd),
                                  std::pair(u"continues", &RobotTask::continuesPrevious)};

constexpr std::array taskTexts{
    std::pair(u"tests", &RobotTask::tests), std::pair(u"confirmedFor", &RobotTask::confirmedFor),
    std::pair(u"checks", &RobotTask::checks), std::pair(u"origin", &RobotTask::origin)};

constexpr std::array designSwitches{std::pair(u"cover", &BookDesign::hasCover),
                                    std::pair(u"instructions", &BookDesign::hasInstructions),
                                    std::pair(u"nameLines", &BookDesign::hasNameLines),
                                    std::pair(u"stars", &BookDesign::hasStars),
                                    std::pair(u"figures", &BookDesign::hasFigures),
                                    std::pair(u"key", &BookDesign::hasKey),
                                    std::pair(u"rounded", &BookDesign::isRounded),
                                    std::pair(u"colour", &BookDesign::isInColour)};
constexpr std::array designPictures{std::pair(u"startPicture", &BookDesign::startPicture),
                                    std::pair(u"goalPicture", &BookDesign::goalPicture)};
constexpr std::array paperLengths{std::pair(u"width", &Paper::width), std::pair(u"height", &Paper::height),
                                  std::pair(u"margin", &Paper::margin), std::pair(u"gutter", &Paper::gutter)};

QStringList borderNames()
{
    return {"", "endless", "closed"};
}

QJsonObject rangesJson(const std::map<std::string, StatedRange>& ranges)
{
    QJsonObject json;
    for (const auto& [key, range] : ranges)
        json.insert(toQString(key), QJsonObject{{"fixed", range.isFixed},
                                                {"least", range.least},
                                                {"most", range.most},
                                                {"insisted", range.isInsistedOn}});
    return json;
}

StatedRange rangeOfJson(const QJsonValue& json)
{
    constexpr int longest = 1000;
    return {json[u"fixed"].toBool(), std::clamp(json[u"least"].toInt(1), 1, longest),
            std::clamp(json[u"most"].toInt(), 0, longest), json[u"insisted"].toBool()};
}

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
    for (const auto& [key, member] : taskTexts) {
        if (!(task.*member).empty())
            json.insert(key, toQString(task.*member));
    }
    if (task.stretches || !task.unknowns.empty())
        json.insert(u"unknowns", rangesJson(task.unknowns));
    if (task.border != FieldBorder::AsSolutionNeeds)
        json.insert(u"border", borderNames().at(static_cast<int>(task.border)));
    if (task.variant != 0)
        json.insert(u"variant", task.variant + 1);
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
    RobotTask task;
    for (const auto& [key, member] : taskTexts)
        task.*member = checked(json[key], QJsonValue::String).toString().toStdString();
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
    const QJsonObject ranges = checked(json[u"unknowns"], QJsonValue::Object).toObject();
    for (const QString& key : ranges.keys())
        task.unknowns[key.toStdString()] = rangeOfJson(checked(ranges[key], QJsonValue::Object));
    // Version 2 had a switch in place of the unknowns, and without it no wall was shorter than two cells.
    if (task.stretches && json[u"unknowns"].isUndefined() && !json[u"allowsLengthOne"].toBool())
        task.unknowns[StatedRange::ofAnyLength] = {.least = 2};

    const qsizetype border = borderNames().indexOf(checked(json[u"border"], QJsonValue::String).toString());
    task.border = static_cast<FieldBorder>(std::max<qsizetype>(border, 0));
    task.variant = checked(json[u"variant"], QJsonValue::Double).toInt(1) - 1;
    return isGood && border >= 0 && task.variant >= 0 && task.variant < 8 ? std::optional(task)
                                                                          : std::nullopt;
}

QJsonValue jsonOf(const Underlay& underlay)
{
    QJsonArray corners;
    std::ranges::copy(underlay.corners, std::back_inserter(corners));
    return QJsonObject{{"picture", QString(QByteArray::fromStdString(*underlay.picture).toBase64())},
                       {"width", underlay.size.width},
                       {"height", underlay.size.height},
                       {"corners", corners},
                       {"opacity", underlay.opacityPercent}};
}

std::optional<Underlay> underlayOfJson(const QJsonValue& json)
{
    Underlay underlay{std::make_shared<const std::string>(
                          QByteArray::fromBase64(json[u"picture"].toString().toLatin1()).toStdString()),
                      {json[u"width"].toInt(), json[u"height"].toInt()},
                      {},
                      std::clamp(json[u"opacity"].toInt(40), 0, 100)};
    const QJsonArray corners = json[u"corners"].toArray();
    const auto [least, most] = std::minmax(underlay.size.width, underlay.size.height);
    if (underlay.picture->empty() || corners.size() != std::ssize(underlay.corners) || least < 1
        || most > limits::mazeSide)
        return std::nullopt;
    for (qsizetype index = 0; double& number : underlay.corners)
        number = corners[index++].toDouble();
    return underlay;
}

QJsonValue jsonOf(const BookDesign& design)
{
    QJsonObject json{
        {"title", toQString(design.title)}, {"name", toQString(design.name)}, {"perPage", design.perPage}};
    for (const auto& [key, member] : paperLengths)
        json.insert(key, design.paper.*member);
    for (const auto& [key, member] : designSwitches)
        json.insert(key, design.*member);
    for (const auto& [key, member] : designPictures) {
        if (!(design.*member).empty())
            json.insert(key, QString(QByteArray::fromStdString(design.*member).toBase64()));
    }
    return json;
}

std::optional<BookDesign> designOfJson(const QJsonValue& json)
{
    bool isGood = json.isObject();
    const auto checked = [&](QStringView key, QJsonValue::Type type) {
        isGood = isGood && (json[key].type() == type || json[key].isUndefined());
        return json[key];
    };
    BookDesign design{.title = checked(u"title", QJsonValue::String).toString().toStdString(),
                      .name = checked(u"name", QJsonValue::String).toString().toStdString(),
                      .perPage = checked(u"perPage", QJsonValue::Double).toInt(1)};
    for (const auto& [key, member] : paperLengths)
        design.paper.*member = checked(key, QJsonValue::Double).toDouble(design.paper.*member);
    for (const auto& [key, member] : designSwitches)
        design.*member = checked(key, QJsonValue::Bool).toBool();
    for (const auto& [key, member] : designPictures)
        design.*member =
            QByteArray::fromBase64(checked(key, QJsonValue::String).toString().toLatin1()).toStdString();
    isGood = isGood && checkPaper(design.paper) && design.perPage >= 1
             && design.perPage <= BookDesign::mostPerPage;
    return isGood ? std::optional(design) : std::nullopt;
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
