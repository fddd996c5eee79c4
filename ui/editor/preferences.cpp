#include "ui/editor/preferences.h"

#include "ui/document/formats.h"

#include <QGuiApplication>
#include <QPalette>
#include <QSettings>

namespace gridwright {
namespace {

QStringList lookNames()
{
    return {"system", "light", "dark"};
}

QStringList languageNames()
{
    return {"system", "en", "ru"};
}

bool isSystemDark()
{
    // Asked once, before our own palette hides the system's.
    static const bool isDark = QGuiApplication::palette().window().color().lightness() < 128;
    return isDark;
}

} // namespace

std::vector<const Format*> panelFormats()
{
    return {formatNamed("strings"), formatNamed("python"), formatNamed("json")};
}

Preferences::Preferences(QObject* parent) : QObject(parent)
{
    isSystemDark();
    const QSettings settings;
    m_values.look = static_cast<Look>(
        std::max<qsizetype>(lookNames().indexOf(settings.value("view/theme").toString()), 0));
    m_values.language = static_cast<Language>(
        std::max<qsizetype>(languageNames().indexOf(settings.value("view/language").toString()), 0));
    m_values.overlays.codes = settings.value("view/codes", true).toBool();
    if (settings.value("view/edges").toString() == "tuples")
        m_values.answerStyle = AnswerStyle::Python;
    for (const Format* format : panelFormats()) {
        if (toQString(format->name) == settings.value("view/text").toString())
            m_values.textFormat = format;
    }
}

void Preferences::change(const std::function<void(Values&)>& edit)
{
    const Values before = m_values;
    edit(m_values);
    if (m_values == before)
        return;

    QSettings settings;
    settings.setValue("view/theme", lookNames().at(static_cast<int>(m_values.look)));
    settings.setValue("view/language", languageNames().at(static_cast<int>(m_values.language)));
    settings.setValue("view/codes", m_values.overlays.codes);
    settings.setValue("view/edges", m_values.answerStyle == AnswerStyle::Names ? "names" : "tuples");
    settings.setValue("view/text", toQString(m_values.textFormat->name));
    Q_EMIT changed();
}

const Theme& Preferences::theme() const
{
    const bool isDark = m_values.look == Look::System ? isSystemDark() : m_values.look == Look::Dark;
    return isDark ? Theme::dark() : Theme::light();
}

} // namespace gridwright
