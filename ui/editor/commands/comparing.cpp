#include "core/files/files.h"
#include "core/maze/comparison.h"
#include "ui/editor/activities/comparison.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/model/recent_files.h"

#include <QComboBox>
#include <QFileDialog>

namespace gridwright {
namespace {

struct Rival {
    QString name;
    std::function<Result<Maze>()> load;
};

std::optional<Rival> chooseRivalFile(TabPage& page)
{
    const QString path = QFileDialog::getOpenFileName(&page, Commands::tr("Compare With"), recentFolder());
    const auto load = [path]() -> Result<Maze> {
        Result<LoadedFile> file = loadForWindow(path, {.kind = Kind::Maze});
        return file ? Result<Maze>(std::get<Maze>(std::move(file->reading.entries.front().board)))
                    : failure(file);
    };
    return path.isEmpty() ? std::nullopt : std::optional(Rival{QFileInfo(path).fileName(), load});
}

/// Offers the open mazes of the same size, if there are any, and else goes straight to the files.
std::optional<Rival> chooseRival(TabView& tabs)
{
    std::vector<Rival> rivals;
    for (const TabPage* page : tabs.pages()) {
        const auto* maze = std::get_if<Maze>(&page->document().board());
        if (page != &tabs.page() && maze && maze->size() == sizeOf(tabs.page().document().board()))
            rivals.push_back({page->document().name(), [maze = *maze] { return maze; }});
    }
    if (rivals.empty())
        return chooseRivalFile(tabs.page());

    FormDialog dialog(Commands::tr("Compare With"), &tabs);
    QComboBox* choice = dialog.addChoice(Commands::tr("&Other maze:"), {});
    for (const Rival& rival : rivals)
        choice->addItem(rival.name);
    choice->addItem(Commands::tr("A file…"));
    if (!dialog.ask())
        return std::nullopt;
    const auto index = static_cast<std::size_t>(choice->currentIndex());
    return index < rivals.size() ? rivals[index] : chooseRivalFile(tabs.page());
}

} // namespace

void compareWith(TabView& tabs)
{
    TabPage& page = tabs.page();
    const std::optional<Rival> rival = chooseRival(tabs);
    if (!rival)
        return;
    const auto work = [rival = *rival](const Progress& progress) -> Result<Comparison::Other> {
        const Result<Maze> maze = rival.load();
        Result<Analysis> analysis = maze ? analyzeBoard(*maze, progress) : failure(maze);
        if (!analysis)
            return failure(analysis);
        return Comparison::Other{rival.name, *maze, std::make_shared<const Analysis>(std::move(*analysis))};
    };
    page.run(Commands::tr("Comparing…"), work, [&page](Result<Comparison::Other> other) {
        const auto* own = std::get_if<Maze>(&page.document().board());
        Status comparable = cancelled();
        if (own)
            comparable = other ? checkComparable(*own, other->maze) : failure(other);
        if (!comparable) {
            page.report(Commands::tr("Nothing was compared."), comparable.error());
            return;
        }
        page.withdrawReport();
        page.tab().startActivity(std::make_unique<Comparison>(page.tab(), std::move(*other)));
    });
}

} // namespace gridwright
