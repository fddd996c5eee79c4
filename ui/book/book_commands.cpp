#include "ui/book/book_commands.h"

#include "core/files/file_writing.h"
#include "core/teach/puzzles.h"
#include "ui/book/book_pages.h"
#include "ui/book/booklet_dialog.h"
#include "ui/book/design_dialog.h"
#include "ui/book/task_painter.h"
#include "ui/book/worksheet_dialog.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/recent_files.h"

#include <QDir>
#include <QPrintDialog>
#include <QPrinter>
#include <QRandomGenerator>

namespace gridwright {

namespace {

struct DrawnWorksheet {
    std::vector<Entry> entries;
    std::string tasks;
    std::string key;
};

Result<DrawnWorksheet> drawWorksheet(const WorksheetDialog::Source& source, const Worksheet& sheet,
                                     const Progress& progress)
{
    Result<std::vector<Entry>> entries = source(mostPrintedBoards + 1, partOf(progress, 0, 4));
    if (const Status checked =
            entries ? checkWorksheet(*entries, sheet, partOf(progress, 1, 4)) : failure(entries);
        !checked)
        return failure(checked);
    const Result<std::string> tasks = pdfOf(pagesOfWorksheet(*entries, sheet), partOf(progress, 2, 4));
    const Result<std::string> key =
        tasks ? pdfOf(pagesOfWorksheet(*entries, sheet.key()), partOf(progress, 3, 4)) : tasks;
    if (!key)
        return failure(key);
    return DrawnWorksheet{std::move(*entries), *tasks, *key};
}

Status saveWorksheet(TabPage& page, const DrawnWorksheet& drawn)
{
    const std::optional<QString> path =
        askPathToWrite(&page, Commands::tr("Save the Worksheet"),
                       QDir(recentFolder()).filePath(Commands::tr("worksheet") + ".pdf"));
    if (!path)
        return cancelled();
    const QFileInfo tasks(*path);
    const QFileInfo key(tasks.dir(), Commands::tr("%1-key").arg(tasks.completeBaseName()) + ".pdf");
    if (key.exists()
        && !ask(&page, Commands::tr("%1 exists already. Replace it with the key?").arg(key.fileName()), {},
                {Commands::tr("&Replace")}))
        return cancelled();
    if (const auto written = writeFiles({{tasks.filePath(), drawn.tasks}, {key.filePath(), drawn.key}});
        !written)
        return Failure(written.error().second);
    page.announce(Commands::tr("Saved %1 and %2.").arg(tasks.fileName(), key.fileName()));
    return {};
}

/// `pagesOf` holds the boards, and is called on another thread.
void askAndPrint(TabPage& page, const Paper& paper, const std::function<Pages()>& pagesOf)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(page.document().name());
    loadPaper(*printer, paper);
    if (QPrintDialog(printer.get(), &page).exec() != QDialog::Accepted)
        return;
    page.run(
        Commands::tr("Printing…"),
        [=](const Progress& progress) { return printPages(*printer, pagesOf(), progress); },
        [&page](const Status& printed) {
            if (!printed)
                page.report(Commands::tr("Nothing was printed."), printed.error());
        });
}

bool checkAnswersMayShow(TabPage& page, const QString& failed)
{
    page.withdrawReport();
    if (page.tab().keepsAnswerSecret())
        page.report(failed,
                    {Message::tr(
                        "its key would show the answers, which are hidden now; F4 or Esc brings them back")});
    return !page.tab().keepsAnswerSecret();
}

/// The whole book is checked and drawn before anything leaves the program.
void drawBook(TabPage& page, const std::function<void(const QList<Entry>&, const std::string& pdf)>& then)
{
    const QString failed = Commands::tr("The book was not printed.");
    if (!checkAnswersMayShow(page, failed))
        return;
    const QList<Entry> entries = page.document().entries();
    const auto draw = [entries](const Progress& progress) -> Result<std::string> {
        const Book book{spanOf(entries), *entries.front().page.design};
        const Status checked = checkBook(book, partOf(progress, 0, 2));
        return checked ? pdfOf(pagesOfBook(book), partOf(progress, 1, 2)) : failure(checked);
    };
    page.run(Commands::tr("Drawing the pages…"), draw,
             [&page, entries, failed, then](const Result<std::string>& pdf) {
                 if (pdf)
                     then(entries, *pdf);
                 else
                     page.report(failed, pdf.error());
             });
}

} // namespace

void askForWorksheet(TabPage& page)
{
    const QString failed = Commands::tr("No worksheet was made.");
    if (!checkAnswersMayShow(page, failed))
        return;
    WorksheetDialog dialog(page.document(), page.window());
    if (!dialog.ask())
        return;
    const auto receive = [&page, failed, sheet = dialog.sheet(),
                          isForPrinter = dialog.isForPrinter()](const Result<DrawnWorksheet>& drawn) {
        if (drawn && isForPrinter) {
            askAndPrint(page, sheet.paper, [sheet, entries = drawn->entries] {
                return pagesOfWorksheet(entries, sheet).followedBy(pagesOfWorksheet(entries, sheet.key()));
            });
        } else if (const Status saved = drawn ? saveWorksheet(page, *drawn) : failure(drawn); !saved) {
            page.report(failed, saved.error());
        }
    };
    page.run(Commands::tr("Drawing the pages…"),
             std::bind_front(drawWorksheet, dialog.source(), dialog.sheet()), receive);
}

void askForBook(TabView& tabs)
{
    TabPage& page = tabs.page();
    const QString failed = Commands::tr("No booklet was made.");
    if (!checkAnswersMayShow(page, failed))
        return;
    BookletDialog dialog(page.document(), page.window());
    if (!dialog.ask())
        return;
    if (dialog.takesDocument()) {
        page.tab().endActivity();
        page.document().setDesign(Commands::tr("Make a Book"), dialog.plan().design);
        tabs.workspace().setAtStart(false);
        return;
    }
    page.run(Commands::tr("Making the pages…"), std::bind_front(fillBook, dialog.plan()),
             [&tabs, &page, failed](Result<std::vector<Entry>> entries) {
                 if (!entries) {
                     page.report(failed, entries.error());
                     return;
                 }
                 Workspace& workspace = tabs.workspace();
                 workspace.add(std::make_unique<Document>(listOf(std::move(*entries)), workspace.newName()))
                     .document()
                     .markUnsaved();
             });
}

void changeDesign(TabPage& page)
{
    if (DesignDialog dialog(page.document(), page.window()); dialog.ask())
        page.document().setDesign(Commands::tr("Change the Design"), dialog.design());
}

void makePageAgain(TabPage& page)
{
    const auto make = [board = page.document().board()](const Progress& progress) {
        Random random(QRandomGenerator::global()->generate64());
        return madeAgain(board, random, progress);
    };
    page.run(Commands::tr("Making the page…"), make,
             [&page, revision = page.document().revision()](Result<Board> made) {
                 // The user may have drawn or turned to another page in the meantime.
                 if (revision != page.document().revision())
                     made = cancelled();
                 if (made)
                     page.document().edit(Commands::tr("Make the Page Again"),
                                          [&made](Board& board) { board = std::move(*made); });
                 else
                     page.report(Commands::tr("The page was not made again."), made.error());
             });
}

void saveBookAsPdf(TabPage& page)
{
    drawBook(page, [&page](const QList<Entry>& /*entries*/, const std::string& pdf) {
        const QString name = page.document().file().path.isEmpty()
                                 ? Commands::tr("booklet")
                                 : QFileInfo(page.document().name()).completeBaseName();
        const std::optional<QString> path = askPathToWrite(&page, Commands::tr("Save the Booklet"),
                                                           QDir(recentFolder()).filePath(name + ".pdf"));
        if (const Status written = path ? writeFile(*path, pdf) : cancelled(); !written)
            page.report(Commands::tr("The book was not printed."), written.error());
        else
            page.announce(Commands::tr("Saved %1.").arg(QFileInfo(*path).fileName()));
    });
}

void printBook(TabPage& page)
{
    drawBook(page, [&page](const QList<Entry>& entries, const std::string& /*pdf*/) {
        const BookDesign& design = *entries.front().page.design;
        askAndPrint(page, design.paper, [entries, design] { return pagesOfBook({spanOf(entries), design}); });
    });
}

} // namespace gridwright
