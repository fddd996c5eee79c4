#include "ui/homework/class_dialogs.h"

#include "core/homework/judges.h"
#include "core/homework/reports.h"
#include "core/homework/statement.h"
#include "core/support/messages.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/panels/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace gridwright {
namespace {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QPlainTextEdit* longTextField(const QString& text)
{
    auto* field = new QPlainTextEdit(text);
    field->setTabChangesFocus(true);
    field->setFixedHeight(6 * field->fontMetrics().lineSpacing());
    field->setMinimumWidth(40 * field->fontMetrics().averageCharWidth());
    return field;
}

QComboBox* addTaskChoice(FormDialog& dialog, const QString& chosen, bool offersRobot)
{
    QComboBox* choice = dialog.addChoice(Dialogs::tr("&Task:"), {});
    for (const Kind kind : allKinds)
        choice->addItem(homeworkTitleOf(kind), toQString(kindName(kind)));
    if (offersRobot)
        choice->addItem(Dialogs::tr("The robot's task that is open"), "robot");
    choice->setCurrentIndex(std::max(choice->findData(chosen), 0));
    return choice;
}

} // namespace

std::optional<HomeworkChoice> askHomework(QWidget* parent, const QString& kind)
{
    FormDialog dialog(Dialogs::tr("Write a Homework"), parent);
    QComboBox* task = addTaskChoice(dialog, kind, kind == "robot");
    QComboBox* judge =
        dialog.addChoice(Dialogs::tr("&For:"), {Dialogs::tr("Pupils: statement, starters and self-check"),
                                                "Polygon", "ejudge", "Kattis", "Moodle CodeRunner"});
    QPlainTextEdit* wording = dialog.addField(Dialogs::tr("Your own &words:"), longTextField({}));
    wording->setPlaceholderText(Dialogs::tr("They open the statement: when it is due, for example."));
    QCheckBox* own = dialog.addCheck(Dialogs::tr("Use this &document's boards as examples and tests"));
    const auto refresh = [&] {
        dialog.showField(judge, task->currentData() != "robot");
        dialog.showField(own, task->currentData() == kind && kind != "robot");
    };
    QObject::connect(&dialog, &FormDialog::edited, &dialog, refresh);
    refresh();
    if (!dialog.ask())
        return std::nullopt;
    return HomeworkChoice{task->currentData().toString(),
                          judgeNames().value(judge->isHidden() ? -1 : judge->currentIndex() - 1),
                          own->isChecked(), wording->toPlainText().trimmed()};
}

std::optional<MarkingChoice> askHowToMark(QWidget* parent, const QString& source, MarkingChoice choice,
                                          bool offersRobot)
{
    FormDialog dialog(Dialogs::tr("Mark a Class"), parent);
    dialog.addField(Dialogs::tr("Solutions:"), plainLabel(dialog.fontMetrics().elidedText(
                                                   QFileInfo(source).fileName(), Qt::ElideMiddle, 350)));
    QComboBox* kind = addTaskChoice(dialog, choice.kind, offersRobot);
    QLineEdit* scale = dialog.addText(Dialogs::tr("&Scale:"), choice.scale.text());
    QLabel* advice = dialog.addField(" ", plainLabel({}));
    QComboBox* input =
        dialog.addChoice(Dialogs::tr("Programs &read:"), {Dialogs::tr("Whatever each expects")});
    for (const std::string_view name : inputFormNames())
        input->addItem(
            capitalised(toQString(describe(*std::ranges::find(allInputForms(), name, &InputForm::name)))),
            toQString(name));
    input->setCurrentIndex(std::max(input->findData(choice.settings.input), 0));
    QLineEdit* function = dialog.addText(Dialogs::tr("&Function to call:"), choice.settings.function);
    function->setPlaceholderText(Dialogs::tr("It is found unless you name it"));
    QCheckBox* own =
        dialog.addCheck(Dialogs::tr("Test on this &document's boards too"), choice.usesOwnBoards);

    const auto refresh = [&] {
        const bool isForRobot = kind->currentData() == "robot";
        const Result<Scale> read = Scale::read(scale->text());
        scale->setPlaceholderText(isForRobot ? Dialogs::tr("0 to 2, as in the exam") : Scale::usual().text());
        advice->setText(read ? Dialogs::tr("4:80 gives the mark 4 for 80% of the tests or more.")
                             : toSentence(read.error()));
        setTrouble(*advice, !read);
        dialog.allowOk(read.has_value());
        dialog.showField(input, !isForRobot);
        dialog.showField(own, !isForRobot);
    };
    QObject::connect(&dialog, &FormDialog::edited, &dialog, refresh);
    refresh();
    if (!dialog.ask())
        return std::nullopt;
    // The usual scale follows the language, and saved marks must not.
    if (scale->text().trimmed().isEmpty() && kind->currentData() != "robot")
        scale->setText(Scale::usual().text());
    choice.settings.function = function->text().trimmed();
    choice.settings.input = input->currentData().toString();
    return MarkingChoice{kind->currentData().toString(), choice.settings, Scale::read(scale->text()).value(),
                         own->isChecked()};
}

std::optional<Note> askNote(QWidget* parent, const Report& report, const Markbook& book)
{
    const Note note = book.noteOn(report.solution);
    FormDialog dialog(Dialogs::tr("Mark and Comment"), parent);
    dialog.addField(Dialogs::tr("Pupil:"),
                    plainLabel(dialog.fontMetrics().elidedText(report.solution.pupil, Qt::ElideRight, 350)));
    QLineEdit* mark = dialog.addText(Dialogs::tr("&Mark:"), note.mark);
    mark->setMaxLength(20);
    if (const QString automatic = book.markOfTests(report); !automatic.isEmpty())
        mark->setPlaceholderText(Dialogs::tr("%1, by the tests").arg(automatic));
    QPlainTextEdit* comment = dialog.addField(Dialogs::tr("&Comment:"), longTextField(note.comment));
    if (!dialog.ask())
        return std::nullopt;
    return Note{mark->text().trimmed(), comment->toPlainText().trimmed()};
}

} // namespace gridwright
