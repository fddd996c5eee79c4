#include "ui/homework/row_dialogs.h"

#include "core/programs/robot_programs.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/panels/parts.h"
#include "ui/homework/dialog_fields.h"
#include "ui/robot/program_editor.h"

#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace gridwright {

std::optional<Note> askNote(QWidget* parent, const ClassWork& work, int row)
{
    Note note = work.noteOn(row);
    const std::optional<Note> outdated = work.outdatedNoteOn(row);
    const Submission& submission = work.rows()[row];

    FormDialog dialog(Dialogs::tr("Mark and Comment"), parent);
    dialog.addField(Dialogs::tr("Pupil:"),
                    nameLabel(submission.pupil.isEmpty() ? submission.program.fileName() : submission.pupil));
    if (outdated)
        dialog.addField(
            {},
            sentenceLabel(Dialogs::tr(
                "You wrote this before the work or the task changed. Keep what still holds, and clear the rest.")));
    QLineEdit* mark = dialog.addText(Dialogs::tr("&Mark:"), outdated.value_or(note).mark);
    mark->setMaxLength(20);
    if (const std::optional<int> percent = work.reports.value(row).percent)
        mark->setPlaceholderText(Dialogs::tr("%1, by the tests").arg(work.book.scale().markFor(*percent)));
    const QPlainTextEdit* comment =
        dialog.addField(Dialogs::tr("&Comment:"), longTextField(outdated.value_or(note).comment));
    if (!dialog.ask())
        return std::nullopt;
    note.mark = mark->text().trimmed();
    note.comment = comment->toPlainText().trimmed();
    return note;
}

std::optional<QString> askMendedText(QWidget* parent, const Theme& theme, const ClassWork& work, int row)
{
    const Report report = work.reports.value(row);
    RobotProgram shown = storedFormOf(work.programOf(row));

    FormDialog dialog(Dialogs::tr("Mend a Copy of the Program"), parent);
    dialog.addField(
        {},
        sentenceLabel(Dialogs::tr("The mended copy is tested in place of %1, and that file stays as it is.")
                          .arg(work.rows()[row].program.fileName())));
    ProgramEditor* editor = dialog.addField({}, new ProgramEditor);
    editor->setMinimumSize(680, 320);
    editor->setLook(theme, fixedFont());
    editor->showProgram(shown);
    editor->markLine(report.run.result.line, true);
    if (report.run.result.line > 0)
        editor->setCursorPosition(report.run.result.line - 1, 0);
    QPlainTextEdit* reason = dialog.addField({}, longTextField(reasonOf(report)));
    reason->setAccessibleName(Dialogs::tr("What went wrong"));
    reason->setReadOnly(true);
    reason->setFont(fixedFont());
    reason->setHidden(reasonOf(report).isEmpty());

    QPushButton* restore = dialog.addField({}, new QPushButton(Dialogs::tr("&Go Back to the Pupil's Text")));
    restore->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    restore->setAutoDefault(false);
    QObject::connect(restore, &QPushButton::clicked, editor,
                     [&] { editor->showProgram(shown = storedFormOf(work.rows()[row].program)); });
    QObject::connect(editor, &ProgramEditor::edited, editor,
                     [&shown](const QString& text) { shown.text = text.toStdString(); });
    // Esc leads out of the editor, where Tab indents.
    QObject::connect(editor, &ProgramEditor::escaped, restore, qOverload<>(&QWidget::setFocus));
    editor->setFocus();
    return dialog.ask() ? std::optional(QString::fromStdString(shown.text)) : std::nullopt;
}

std::optional<Meanings> askMeanings(QWidget* parent, const QStringList& words, const QStringList& pupils,
                                    const Meanings& earlier)
{
    FormDialog dialog(Dialogs::tr("Which Is Which"), parent);
    dialog.addField(Dialogs::tr("Pupil:"), nameLabel(pupils.join(", ")));
    dialog.addField(
        {},
        sentenceLabel(Dialogs::tr(
            "The program always answers with one of these two texts. Which one says that the sudoku is valid?")));
    dialog.allowOk(false);
    QList<QRadioButton*> choices;
    for (const QString& text : words) {
        choices << dialog.addField(
            {},
            new QRadioButton(dialog.fontMetrics().elidedText(text, Qt::ElideLeft, 600).replace('&', "&&")));
        QObject::connect(choices.back(), &QRadioButton::toggled, &dialog,
                         [&dialog] { dialog.allowOk(true); });
        choices.back()->setChecked(earlier.value(text));
    }
    if (!dialog.ask())
        return std::nullopt;
    return Meanings{{words.front(), choices.front()->isChecked()},
                    {words.back(), choices.back()->isChecked()}};
}

} // namespace gridwright
