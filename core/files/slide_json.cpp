#include "core/files/slide_json.h"

#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridwright {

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
