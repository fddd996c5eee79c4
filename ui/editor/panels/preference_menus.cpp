#include "ui/editor/panels/preference_menus.h"

#include "core/support/messages.h"
#include "ui/editor/model/preferences.h"

#include <QActionGroup>
#include <QCoreApplication>

namespace gridwright {

namespace {

struct PreferenceMenus {
    Q_DECLARE_TR_FUNCTIONS(PreferenceMenus)
};

template <class T>
QMenu* choiceMenu(const QString& title, Preferences& preferences, T Preferences::Values::* field,
                  const std::vector<std::pair<QString, T>>& choices, QWidget* parent)
{
    auto* menu = new QMenu(title, parent);
    auto* group = new QActionGroup(menu);
    for (const auto& [text, value] : choices) {
        QAction* action = group->addAction(menu->addAction(text));
        action->setCheckable(true);
        const auto follow = [action, &preferences, field, value] {
            action->setChecked(preferences.values().*field == value);
        };
        follow();
        QObject::connect(&preferences, &Preferences::changed, action, follow);
        QObject::connect(action, &QAction::triggered, &preferences, [&preferences, field, value] {
            preferences.change([&](Preferences::Values& values) { values.*field = value; });
        });
    }
    return menu;
}

} // namespace

QMenu* textFormatMenu(Preferences& preferences, const std::function<Kind()>& kind, QWidget* parent)
{
    std::vector<std::pair<QString, const Format*>> choices;
    for (const Format* format : panelFormats())
        choices.emplace_back(toQString(format->title), format);
    QMenu* menu = choiceMenu(PreferenceMenus::tr("Text &As"), preferences, &Preferences::Values::textFormat,
                             choices, parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, kind] {
        for (qsizetype index = 0; const Format* format : panelFormats())
            menu->actions().at(index++)->setVisible(format->fits(kind()));
    });
    return menu;
}

QMenu* graphFormMenu(Preferences& preferences, QWidget* parent)
{
    return choiceMenu(PreferenceMenus::tr("Grap&h As"), preferences, &Preferences::Values::graphForm,
                      {{PreferenceMenus::tr("&Edges"), GraphForm::EdgeNames},
                       {PreferenceMenus::tr("&Tuples"), GraphForm::EdgeTuples},
                       {PreferenceMenus::tr("&Degrees"), GraphForm::Degrees},
                       {PreferenceMenus::tr("Adjacency &List"), GraphForm::AdjacencyList},
                       {PreferenceMenus::tr("Adjacency &Matrix"), GraphForm::AdjacencyMatrix}},
                      parent);
}

QMenu* themeMenu(Preferences& preferences, QWidget* parent)
{
    using ThemeChoice = Preferences::ThemeChoice;
    return choiceMenu(PreferenceMenus::tr("&Theme"), preferences, &Preferences::Values::themeChoice,
                      {{PreferenceMenus::tr("&System"), ThemeChoice::System},
                       {PreferenceMenus::tr("&Light"), ThemeChoice::Light},
                       {PreferenceMenus::tr("&Dark"), ThemeChoice::Dark}},
                      parent);
}

QMenu* languageMenu(Preferences& preferences, QWidget* parent)
{
    // Each language goes by its own name, so that it can be found from the other.
    return choiceMenu(PreferenceMenus::tr("&Language"), preferences, &Preferences::Values::language,
                      {{PreferenceMenus::tr("As the &System"), Language::System},
                       {"&English", Language::English},
                       {"&Русский", Language::Russian}},
                      parent);
}

} // namespace gridwright
