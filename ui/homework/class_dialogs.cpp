#include "ui/homework/class_dialogs.h"

#include "core/homework/exercise/judges.h"
#include "core/homework/exercise/wording.h"
#include "core/robot/exam/turning.h"
#include "core/support/messages.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/panels/parts.h"
#include "ui/homework/class_commands.h"
#include "ui/homework/dialog_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace gridwright {
namespace {

/// Adds the name of the class list with its buttons. A list that cannot be read is reported in place.
void addListChoice(FormDialog& dialog, Markbook& book)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    QLabel* name = sentenceLabel({});
    name->setMinimumHeight(2 * name->fontMetrics().lineSpacing());
    auto* choose = new QPushButton(Dialogs::tr("C&hoose…"));
    auto* remove = new QPushButton(Dialogs::tr("&No List"));
    layout->addWidget(name, 1);
    for (QPushButton* button : {choose, remove}) {
        button->setAutoDefault(false);
        layout->addWidget(button);
    }
    dialog.addField(Dialogs::tr("Class list:"), row);

    const auto show = [&book, name, remove](const Status& taken) {
        const QString none = Dialogs::tr("Names, the term's gradebook, or Moodle's worksheet");
        name->setText(book.listPath.isEmpty() ? none : QFileInfo(book.listPath).fileName());
        if (!taken)
            name->setText(toSentence(taken.error()));
        setTrouble(*name, !taken);
        remove->setHidden(book.listPath.isEmpty());
    };
    QObject::connect(remove, &QPushButton::clicked, row, [&book, show] { show(book.takeList({})); });
    QObject::connect(choose, &QPushButton::clicked, row, [&dialog, &book, show] {
        const QString path = QFileDialog::getOpenFileName(
            &dialog, Dialogs::tr("Choose the Class List"), QFileInfo(book.handIns.front()).path(),
            Dialogs::tr("Lists and tables") + " (*.csv *.txt *.tsv)");
        if (!path.isEmpty())
            show(book.takeList(path));
    });
    show({});
}

QComboBox* addInputChoice(FormDialog& dialog, const QString& chosen)
{
    QComboBox* input =
        dialog.addChoice(Dialogs::tr("Programs &read:"), {Dialogs::tr("Whatever each expects")});
    for (const std::string_view name : inputFormNames())
        input->addItem(
            capitalised(toQString(describe(*std::ranges::find(allInputForms(), name, &InputForm::name)))),
            toQString(name));
    input->setCurrentIndex(std::max(input->findData(chosen), 0));
    return input;
}

AssignmentSource allRobotTasksOf(const Document& document)
{
    return {robotKindName, {document.entries().begin(), document.entries().end()}};
}

constexpr int allTasksRole = Qt::UserRole + 1;

AssignmentSource chosenRobotTasks(const QComboBox& choice, const Document& document)
{
    if (choice.currentData(allTasksRole).toBool())
        return allRobotTasksOf(document);
    return {robotKindName, boardsFor(robotKindName, document)};
}

QComboBox* addTaskChoice(FormDialog& dialog, const QString& chosen, const Document& document,
                         bool offersRobot)
{
    QComboBox* choice = dialog.addChoice(Dialogs::tr("&Task:"), {});
    for (const Kind kind : allKinds)
        choice->addItem(homeworkTitleOf(kind), toQString(kindName(kind)));
    if (offersRobot)
        choice->addItem(Dialogs::tr("The robot's task that is open"), "robot");
    if (const std::size_t tasks = offersRobot ? allRobotTasksOf(document).robotTasks().size() : 0;
        tasks > 1) {
        choice->addItem(Dialogs::tr("All the robot's tasks in this document (%1)").arg(tasks), "robot");
        choice->setItemData(choice->count() - 1, true, allTasksRole);
    }
    choice->setCurrentIndex(std::max(choice->findData(chosen), 0));
    return choice;
}

} // namespace

std::optional<HomeworkChoice> askHomework(QWidget* parent, const Document& document, const QString& kind)
{
    FormDialog dialog(Dialogs::tr("Write a Homework"), parent);
    QComboBox* task = addTaskChoice(dialog, kind, document, kind == "robot");
    QSpinBox* variants = dialog.addNumber(Dialogs::tr("Turned &variants:"), 1, Variant::count, 1);
    QComboBox* judge =
        dialog.addChoice(Dialogs::tr("&For:"), {Dialogs::tr("Pupils: statement, starters and self-check"),
                                                "Polygon", "ejudge", "Kattis", "Moodle CodeRunner"});
    QPlainTextEdit* wording = dialog.addField(Dialogs::tr("Your own &words:"), longTextField({}));
    wording->setPlaceholderText(Dialogs::tr("They open the statement: when it is due, for example."));
    QCheckBox* own = dialog.addCheck(Dialogs::tr("Use this &document's boards as examples and tests"));
    const auto refresh = [&] {
        dialog.showField(variants, task->currentData() == "robot");
        dialog.showField(judge, task->currentData() != "robot");
        dialog.showField(own, task->currentData() == kind && kind != "robot");
    };
    QObject::connect(&dialog, &FormDialog::edited, &dialog, refresh);
    refresh();
    if (!dialog.ask())
        return std::nullopt;
    HomeworkChoice choice{{task->currentData().toString()}, {.wording = wording->toPlainText().trimmed()}};
    if (choice.source.kindName == robotKindName) {
        choice.source = chosenRobotTasks(*task, document);
        choice.options.variants = variants->value();
        return choice;
    }
    if (own->isChecked())
        choice.source.boards = boardsFor(choice.source.kindName, document);
    choice.options.judge = judgeNames().value(judge->currentIndex() - 1);
    return choice;
}

std::optional<Markbook> askHowToMark(QWidget* parent, Markbook book, const Document& document,
                                     bool offersRobot)
{
    FormDialog dialog(Dialogs::tr("Mark a Class"), parent);
    QStringList names;
    for (const QString& path : std::as_const(book.handIns))
        names << QFileInfo(path).fileName();
    dialog.addField(Dialogs::tr("Solutions:"), nameLabel(names.join(", ")));
    addListChoice(dialog, book);
    QComboBox* kind = addTaskChoice(dialog, book.task.kindName, document, offersRobot);
    if (offersRobot && book.task.robotTasks().size() > 1)
        kind->setCurrentIndex(kind->count() - 1);
    if (!offersRobot && book.task.kindName == robotKindName) {
        kind->addItem(Dialogs::tr("The robot's task that was saved with the marks"), robotKindName);
        kind->setCurrentIndex(kind->count() - 1);
    }
    QLineEdit* scale = dialog.addText(Dialogs::tr("&Scale:"), book.decisions.scale.text());
    QLabel* advice = dialog.addField(" ", sentenceLabel({}));
    advice->setWordWrap(false);
    QComboBox* input = addInputChoice(dialog, book.settings.input);
    QLineEdit* function = dialog.addText(Dialogs::tr("&Function to call:"), book.settings.function);
    function->setPlaceholderText(Dialogs::tr("It is found unless you name it"));
    const bool usesOffered = !book.task.boards.empty()
                             && std::ranges::equal(boardsFor(book.task.kindName, document), book.task.boards,
                                                   {}, &Entry::board, &Entry::board);
    QCheckBox* own = dialog.addCheck(Dialogs::tr("Test on this &document's boards too"), usesOffered);

    const auto refresh = [&] {
        const bool isForRobot = kind->currentData() == robotKindName;
        const Result<Scale> read = Scale::read(scale->text());
        scale->setPlaceholderText(isForRobot ? Dialogs::tr("0 to 2, as in the exam") : Scale::usual().text());
        const QString example = isForRobot
                                    ? Dialogs::tr("2 points count as 100%, and 1 point as 50%.")
                                    : Dialogs::tr("4:80 gives the mark 4 for 80% of the tests or more.");
        advice->setText(read ? example : toSentence(read.error()));
        setTrouble(*advice, !read);
        dialog.allowOk(read.has_value());
        dialog.showField(input, !isForRobot);
        dialog.showField(own, !isForRobot);
    };
    QObject::connect(&dialog, &FormDialog::edited, &dialog, refresh);
    refresh();
    kind->setFocus();
    if (!dialog.ask())
        return std::nullopt;

    // Boards that came from another document stay, or the marks would change with the tab that is open.
    const QString chosen = kind->currentData().toString();
    if (chosen == robotKindName && offersRobot)
        book.task = chosenRobotTasks(*kind, document);
    else if (chosen != robotKindName && own->isChecked())
        book.task = {chosen, boardsFor(chosen, document)};
    else if (chosen != book.task.kindName || (usesOffered && chosen != robotKindName))
        book.task = {chosen};
    book.settings.function = function->text().trimmed();
    book.settings.input = input->currentData().toString();
    book.decisions.scale = Scale::read(scale->text()).value();
    // The usual scale follows the language, and saved marks must not.
    if (chosen != robotKindName)
        book.decisions.scale = book.scale();
    return book;
}

} // namespace gridwright
