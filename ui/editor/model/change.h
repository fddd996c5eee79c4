#pragma once

#include "core/board.h"

#include <QList>

namespace gridwright {

/// The difference between two states of a list of boards. Applying it turns it into its own reverse.
class Change {
public:
    /// Puts `entries` in the place of the `count` entries from `index` on.
    static Change splice(int index, int count, QList<Entry> entries);
    /// Replaces one entry. If only a maze's walls or marks change, only the differences are stored.
    static Change between(int index, const Entry& before, Entry after);
    /// Replaces the task that the entry `owner` holds, while the entry `index` is shown.
    static Change ofTask(int index, int owner, StoredTask task);

    /// Gives all entries this design, while the entry `index` is shown.
    static Change ofDesign(int index, std::shared_ptr<const BookDesign> design);

    void apply(QList<Entry>& list);
    bool changesNothingIn(const QList<Entry>& list) const;

    int index() const { return m_index; }
    /// How many entries applying it would take out, and how many it would put in.
    int removes() const;
    int inserts() const;
    std::size_t bytes() const;

private:
    struct Splice {
        int count;
        QList<Entry> entries;
    };
    struct Flip {
        Line line;
        std::uint32_t word;
        BitPlane::Word bits;
    };
    struct MazePatch {
        std::vector<Flip> flips;
        std::optional<Marks> marks;
        /// This is known once the change has been applied.
        std::size_t bytesOfMarks = 0;
    };

    struct TaskPatch {
        int owner;
        StoredTask task;
    };

    struct DesignPatch {
        std::shared_ptr<const BookDesign> design;
    };

    static void apply(DesignPatch& patch, int index, QList<Entry>& list);
    static void apply(Splice& splice, int index, QList<Entry>& list);
    static void apply(TaskPatch& patch, int index, QList<Entry>& list);
    static void apply(MazePatch& patch, int index, QList<Entry>& list);

    int m_index = 0;
    std::variant<Splice, MazePatch, TaskPatch, DesignPatch> m_held;
};

} // namespace gridwright
