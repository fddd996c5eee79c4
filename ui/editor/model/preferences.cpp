#include "ui/editor/model/preferences.h"

#include "core/files/formats.h"

#include <QGuiApplication>
#include <QPalette>
#include <QSettings>

namespace gridwright {
namespace {

QStringList textFormatNames()
{
    return {"strings", "python", "json", "fen"};
}

/// The one list of what is stored, and under which key. `choice` gets an enumeration with its names.
void forEachSetting(auto& values, auto plain, auto choice)
{
    choice("view/theme", values.themeChoice, {"system", "light", "dark"});
    choice("view/language", values.language, {"system", "en", "ru"});
    choice("view/mazes", values.mazeView, {"unchosen", "exercise", "design"});
    choice("view/edges", values.graphForm, {"names", "tuples", "degrees", "list", "matrix"});
    plain("view/solution", values.showsSolution);
    plain("window/side", values.showsSide);
    plain("view/turned", values.overlays.isTurned);
    plain("view/graph", values.showsAnswer[static_cast<std::size_t>(Kind::Maze)]);
    plain("view/rays", values.showsAnswer[static_cast<std::size_t>(Kind::Rook)]);
    plain("view/conflicts", values.showsAnswer[static_cast<std::size_t>(Kind::Sudoku)]);
    plain("view/codes", values.overlays.codes);
    plain("view/route", values.overlays.route);
    plain("view/regions", values.overlays.regions);
    plain("view/distances", values.overlays.distances);
    plain("view/deadEnds", values.overlays.deadEnds);
    plain("view/minimap", values.overlays.minimap);
    plain("view/squareCounts", values.overlays.squareCounts);
    plain("view/candidates", values.overlays.candidates);
    plain("view/peers", values.overlays.peers);
    plain("window/sideWidth", values.panels.sideWidth);
    plain("window/textShare", values.panels.textShare);
}

void keepInBounds(Preferences::PanelSizes& panels)
{
    panels = {std::clamp(panels.sideWidth, 100, 4000), std::clamp(panels.textShare, 50, 950)};
}

/// A setting that is missing or unreadable keeps its default.
Preferences::Values storedValues()
{
    Preferences::Values values;
    const QSettings settings;
    forEachSetting(
        values,
        [&]<class T>(const char* key, T& value) {
            if (QVariant stored = settings.value(key); stored.convert(QMetaType::fromType<T>()))
                value = stored.value<T>();
        },
        [&]<class T>(const char* key, T& value, const QStringList& names) {
            if (const qsizetype index = names.indexOf(settings.value(key).toString()); index >= 0)
                value = static_cast<T>(index);
        });

    if (const QString name = settings.value("view/text").toString(); textFormatNames().contains(name))
        values.textFormat = formatNamed(name);
    keepInBounds(values.panels);
    return values;
}

void store(const Preferences::Values& values)
{
    QSettings settings;
    forEachSetting(
        values, [&](const char* key, auto value) { settings.setValue(key, value); },
        [&](const char* key, auto value, const QStringList& names) {
            settings.setValue(key, names.at(static_cast<int>(value)));
        });

    settings.setValue("view/text", toQString(values.textFormat->name));
}

bool isSystemDark()
{
    // It is read once, before our own palette replaces the system's.
    static const bool isDark = QGuiApplication::palette().window().color().lightness() < 128;
    return isDark;
}

} // namespace

std::vector<const Format*> panelFormats()
{
    std::vector<const Format*> formats;
    for (const QString& name : textFormatNames())
        formats.push_back(formatNamed(name));
    return formats;
}

Preferences::Preferences(QObject* parent) : QObject(parent), m_values(storedValues())
{
    isSystemDark();
}

void Preferences::change(const std::function<void(Values&)>& edit)
{
    const Values before = m_values;
    edit(m_values);
    keepInBounds(m_values.panels);
    if (m_values == before)
        return;

    store(m_values);
    Q_EMIT changed();
}

const Theme& Preferences::theme() const
{
    const bool isDark = m_values.themeChoice == ThemeChoice::System
                            ? isSystemDark()
                            : m_values.themeChoice == ThemeChoice::Dark;
    return isDark ? Theme::dark() : Theme::light();
}

} // namespace gridwright
