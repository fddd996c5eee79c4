#include "ui/editor/model/change.h"

#include <algorithm>

namespace gridwright {
namespace {

std::size_t bytesOf(const Marks& marks, const Floors& shared = {})
{
    constexpr std::size_t treeNode = 48;
    return marks.goals.size() * treeNode + marks.floors.bytesApartFrom(shared);
}

std::size_t bytesOf(const Entry& entry)
{
    std::size_t bytes = sizeof(Entry) + entry.caption.title.size() + entry.caption.notes.size();
    if (const auto* maze = std::get_if<Maze>(&entry.board))
        bytes += maze->lines().size() * maze->plane(Line::Up).words().size_bytes()
                 + maze->solid().words().size_bytes() + bytesOf(maze->marks());
    return bytes + (entry.draft ? entry.draft->size() : 0);
}

} // namespace

Change Change::splice(int index, int count, QList<Entry> entries)
{
    Change change;
    change.m_index = index;
    change.m_held = Splice{count, std::move(entries)};
    return change;
}

Change Change::between(int index, const Entry& before, Entry after)
{
    const auto* from = std::get_if<Maze>(&before.board);
    auto* to = std::get_if<Maze>(&after.board);
    if (!from || !to || !from->hasSameCellsAs(*to) || from->solid() != to->solid()
        || before.caption != after.caption || before.draft != after.draft)
        return splice(index, 1, {std::move(after)});

    MazePatch patch;
    for (const Line line : from->lines()) {
        const auto oldWords = from->plane(line).words();
        const auto newWords = to->plane(line).words();
        // Few words differ, and whole stretches are compared much faster than single words.
        constexpr std::size_t stretch = 512;
        for (std::size_t first = 0; first < oldWords.size(); first += stretch) {
            const std::size_t count = std::min(stretch, oldWords.size() - first);
            if (std::memcmp(&oldWords[first], &newWords[first], count * sizeof(BitPlane::Word)) == 0)
                continue;
            for (std::size_t word = first; word < first + count; ++word) {
                if (const BitPlane::Word bits = oldWords[word] ^ newWords[word])
                    patch.flips.push_back({line, static_cast<std::uint32_t>(word), bits});
            }
        }
    }
    if (from->marks() != to->marks())
        patch.marks = std::move(to->marks());

    Change change;
    change.m_index = index;
    change.m_held = std::move(patch);
    return change;
}

Change Change::ofTask(int index, int owner, StoredTask task)
{
    Change change;
    change.m_index = index;
    change.m_held = TaskPatch{owner, std::move(task)};
    return change;
}

Change Change::ofDesign(int index, std::shared_ptr<const BookDesign> design)
{
    Change change;
    change.m_index = index;
    change.m_held = DesignPatch{std::move(design)};
    return change;
}

void Change::apply(DesignPatch& patch, int /*index*/, QList<Entry>& list)
{
    const std::shared_ptr<const BookDesign> design =
        std::exchange(patch.design, list.constFirst().page.design);
    for (Entry& entry : list)
        entry.page.design = design;
}

void Change::apply(TaskPatch& patch, int /*index*/, QList<Entry>& list)
{
    std::swap(patch.task, list[patch.owner].robot);
}

void Change::apply(QList<Entry>& list)
{
    std::visit([&](auto& held) { apply(held, m_index, list); }, m_held);
}

void Change::apply(Splice& splice, int index, QList<Entry>& list)
{
    const auto incoming = static_cast<int>(splice.entries.size());
    const int common = std::min(splice.count, incoming);
    std::swap_ranges(splice.entries.begin(), splice.entries.begin() + common, list.begin() + index);

    // The remaining entries are then inserted into the list, or moved out of it into the splice.
    if (incoming > common) {
        const qsizetype oldSize = list.size();
        std::move(splice.entries.begin() + common, splice.entries.end(), std::back_inserter(list));
        std::rotate(list.begin() + index + common, list.begin() + oldSize, list.end());
        splice.entries.remove(common, incoming - common);
        splice.entries.squeeze();
    } else {
        std::move(list.begin() + index + common, list.begin() + index + splice.count,
                  std::back_inserter(splice.entries));
        list.remove(index + common, splice.count - common);
    }
    splice.count = incoming;
}

void Change::apply(MazePatch& patch, int index, QList<Entry>& list)
{
    auto& maze = std::get<Maze>(list[index].board);
    for (const Flip& flip : patch.flips)
        maze.plane(flip.line).words()[flip.word] ^= flip.bits;
    if (patch.marks) {
        std::swap(*patch.marks, maze.marks());
        patch.bytesOfMarks = bytesOf(*patch.marks, maze.marks().floors);
    }
}

bool Change::changesNothingIn(const QList<Entry>& list) const
{
    if (const auto* patch = std::get_if<MazePatch>(&m_held))
        return patch->flips.empty() && !patch->marks;
    if (const auto* patch = std::get_if<TaskPatch>(&m_held))
        return patch->task == list[patch->owner].robot;
    if (const auto* patch = std::get_if<DesignPatch>(&m_held))
        return BookPage{patch->design} == BookPage{list.front().page.design};
    const auto& splice = std::get<Splice>(m_held);
    return std::equal(splice.entries.begin(), splice.entries.end(), list.begin() + m_index,
                      list.begin() + m_index + splice.count);
}

int Change::removes() const
{
    const auto* splice = std::get_if<Splice>(&m_held);
    return splice ? splice->count : 1;
}

int Change::inserts() const
{
    const auto* splice = std::get_if<Splice>(&m_held);
    return splice ? static_cast<int>(splice->entries.size()) : 1;
}

std::size_t Change::bytes() const
{
    if (const auto* patch = std::get_if<MazePatch>(&m_held))
        return patch->flips.size() * sizeof(Flip) + patch->bytesOfMarks;
    if (const auto* patch = std::get_if<TaskPatch>(&m_held))
        return patch->task->program.text.size() + patch->task->solution.text.size();
    if (const auto* patch = std::get_if<DesignPatch>(&m_held))
        return patch->design ? patch->design->startPicture.size() + patch->design->goalPicture.size() : 0;
    std::size_t bytes = 0;
    for (const Entry& entry : std::get<Splice>(m_held).entries)
        bytes += bytesOf(entry);
    return bytes;
}

} // namespace gridwright
