#include "ui/homework/homework_feature.h"

#include "core/grid/annotations.h"
#include "ui/homework/class_commands.h"
#include "ui/homework/review.h"
#include "ui/paint/pictures.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMimeData>
#include <QTreeView>

namespace gridwright {

namespace {

/// Copies the picture of a review, and its sentences as text.
void copyFindings(TabPage& page)
{
    const Review::Findings findings = page.tab().activityAs<Review>()->findings();
    const QString text = findings.headline + '\n' + findings.sentences.join('\n');
    const Scene scene = page.tab().scene();
    const Result<QImage> picture =
        renderImage({page.document().board()},
                    {.overlays = {.answer = scene.overlays.answer, .codes = true},
                     .notes = scene.notes ? std::make_shared<const Annotations>(*scene.notes) : nullptr});
    if (!picture) {
        page.report(Commands::tr("Nothing was copied."), picture.error());
        return;
    }
    auto* data = new QMimeData;
    data->setImageData(withWordsBelow(*picture, text));
    data->setText(text);
    QGuiApplication::clipboard()->setMimeData(data);
    page.announce(Commands::tr("Copied the picture and its sentences."));
}

void addReviewCommands(const Menu& menu)
{
    menu.addActivity({"checkAnswer", Menus::tr("Chec&k an Answer"), {Qt::CTRL | Qt::Key_K}},
                     &TabModel::turnTo<Review>);
    menu.add({"copyFindings", Menus::tr("Copy the Findin&gs"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K}},
             copyFindings)
        .shownIf(&TabModel::activityAs<Review>);
    menu.addFor<Review>({"watchProgram", Menus::tr("Watch the Program"), {Qt::CTRL | Qt::SHIFT | Qt::Key_W}},
                        [](Review& review) { review.setWatching(!review.isWatching()); })
        .enabledIf([](const TabModel& tab) { return tab.activityAs<Review>()->program().has_value(); })
        .checkedIf([](const TabModel& tab) { return tab.activityAs<Review>()->isWatching(); });
}

} // namespace

HomeworkFeature::HomeworkFeature(Workspace& workspace) : m_room(workspace, this) {}

HomeworkFeature::~HomeworkFeature()
{
    delete m_verdicts;
}

void HomeworkFeature::join(const FeaturePlaces& places)
{
    const Menu menu = places.teaching.submenu(Menus::tr("&Homework"));
    addClassCommands(menu);
    addReviewCommands(menu);

    TabView& tabs = places.tabs;
    tabs.openers << [this, &tabs](const QString& path) {
        if (holdsAClass(path))
            markClass(tabs.page(), m_room, path);
        return holdsAClass(path);
    };
    connect(&m_room.grading(), &Grading::savingFailed, &tabs, [this, &tabs](const Diagnostic& error) {
        TabPage& page = tabs.page();
        page.report(
            Commands::tr("The marks could not be saved beside the solutions."), error,
            {page.choice(Commands::tr("Save Them Elsewhere…"), [this, &page] { moveMarks(page, m_room); })});
    });

    const auto show = [this, &window = places.window] { showVerdicts(window); };
    connect(&m_room.grading(), &Grading::started, &tabs, show);
    // After a change of language the table can be sized only once the new widgets have been laid out.
    if (m_verdicts && m_verdicts->isVisible())
        QTimer::singleShot(0, &tabs, show);
    delete m_verdicts;
}

bool HomeworkFeature::confirmClosing(TabPage& page)
{
    return confirmLeavingMarks(page, m_room);
}

void HomeworkFeature::addClassCommands(const Menu& menu)
{
    const Grading& grading = m_room.grading();
    const auto add = [&](const ActionInfo& info, void (*command)(TabPage&, Classroom&)) -> MenuItem& {
        return menu.add(info, [this, command](TabPage& page) { command(page, m_room); });
    };
    const auto hasTested = [&grading](const TabModel& /*tab*/) { return grading.work().rowCount() > 0; };
    const auto hasClass = [&grading](const TabModel& /*tab*/) { return !grading.work().book.path.isEmpty(); };
    const auto isDone = [&grading](const TabModel& /*tab*/) {
        return !grading.isRunning() && grading.work().reports.size() == grading.work().rowCount();
    };

    menu.add({"assignment", Menus::tr("&Write a Homework…")}, writeAssignment).needsNoBoard();
    add({"testFolder", Menus::tr("Mark a &Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T}}, markFolder)
        .needsNoBoard();
    add({"testArchive", Menus::tr("Mark an &Archive…")}, markArchive).needsNoBoard();
    menu->addSeparator();
    add({"changeMark", Menus::tr("&Mark and Comment…"), {Qt::CTRL | Qt::Key_F2}}, changeMark)
        .shownIf(hasTested)
        .enabledIf([&grading](const TabModel& /*tab*/) { return grading.currentRow() >= 0; });
    add({"mendProgram", Menus::tr("Men&d a Copy of the Program…")}, mendProgram)
        .shownIf(hasTested)
        .enabledIf([&grading](const TabModel& /*tab*/) { return canBeMended(grading); });
    add({"explainWords", Menus::tr("Say Which Answer &Is Which…")}, explainWords)
        .shownIf([&grading](const TabModel& /*tab*/) { return hasOwnWords(grading); });
    menu->addSeparator();
    add({"whoIsWho", Menus::tr("Wh&o Is Who…")}, changeOwners).shownIf(hasClass);
    add({"addHandIn", Menus::tr("Add a &Later Hand-In…")}, addHandIn).shownIf(hasClass);
    add({"changeMarking", Menus::tr("&Scale and Options…")}, changeMarking).shownIf(hasTested);
    add({"testAgain", Menus::tr("Test Again"), {Qt::CTRL | Qt::Key_F9}}, testAgain).shownIf(hasTested);
    menu->addSeparator();
    add({"exportGradebook", Menus::tr("Save the Grade&book…")}, exportGradebook)
        .shownIf(hasTested)
        .enabledIf(isDone);
    add({"exportFeedback", Menus::tr("Save Each &Pupil's Feedback…")}, exportFeedback)
        .shownIf(hasTested)
        .enabledIf(isDone);
    add({"exportVerdicts", Menus::tr("Save All the &Verdicts…")}, exportVerdicts)
        .shownIf(hasTested)
        .enabledIf(isDone);
    menu->addSeparator();
    add({"testProgram", Menus::tr("&Test a Program…"), {Qt::CTRL | Qt::Key_T}}, testProgram);
}

void HomeworkFeature::showVerdicts(QMainWindow& window)
{
    if (!m_verdicts) {
        m_verdicts = new VerdictDock(m_room, window);
        window.addDockWidget(Qt::BottomDockWidgetArea, m_verdicts);
    }
    m_verdicts->show();
    if (m_room.grading().work().rowCount() > 1)
        m_verdicts->findChild<QTreeView*>()->setFocus();
    window.resizeDocks({m_verdicts}, {std::min(m_verdicts->sizeHint().height(), window.height() / 3)},
                       Qt::Vertical);
}

} // namespace gridwright
