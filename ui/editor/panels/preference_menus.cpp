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
QMenu* addChoices(QMenu* menu, Preferences& preferences, T Preferences::Values::* field,
                  const std::vector<std::pair<QString, T>>& choices)
{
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

QMenu* textFormatMenu(Preferences& preferences, const std::function<const Board&()>& board, QWidget* parent)
{
    std::vector<std::pair<QString, const Format*>> choices;
    for (const Format* format : panelFormats())
        choices.emplace_back(toQString(format->title), format);
    QMenu* menu = addChoices(new QMenu(PreferenceMenus::tr("Te&xt As"), parent), preferences,
                             &Preferences::Values::textFormat, choices);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, board] {
        for (qsizetype index = 0; const Format* format : panelFormats())
            menu->actions().at(index++)->setVisible(format->holds(board()));
    });
    return menu;
}

QMenu* graphFormMenu(Preferences& preferences, QWidget* parent)
{
    return addChoices(new QMenu(PreferenceMenus::tr("Grap&h As"), parent), preferences,
                      &Preferences::Values::graphForm,
                      {{PreferenceMenus::tr("&Edges"), GraphForm::EdgeNames},
                       {PreferenceMenus::tr("&Tuples"), GraphForm::EdgeTuples},
                       {PreferenceMenus::tr("&Degrees"), GraphForm::Degrees},
                       {PreferenceMenus::tr("Adjacency &List"), GraphForm::AdjacencyList},
                       {PreferenceMenus::tr("Adjacency &Matrix"), GraphForm::AdjacencyMatrix}});
}

QMenu* themeAndLanguageMenu(Preferences& preferences, QWidget* parent)
{
    using ThemeChoice = Preferences::ThemeChoice;
    auto* menu = new QMenu(PreferenceMenus::tr("&Theme and Language"), parent);
    addChoices(menu, preferences, &Preferences::Values::themeChoice,
               {{PreferenceMenus::tr("The System's &Theme"), ThemeChoice::System},
                {PreferenceMenus::tr("&Light"), ThemeChoice::Light},
                {PreferenceMenus::tr("&Dark"), ThemeChoice::Dark}});
    menu->addSeparator();
    // Each language goes by its own name, so that it can be found from the other.
    return addChoices(menu, preferences, &Preferences::Values::language,
                      {{PreferenceMenus::tr("The &System's Language"), Language::System},
                       {"&English", Language::English},
                       {"&Русский", Language::Russian}});
}

} // namespace gridwright
