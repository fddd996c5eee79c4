#include "ui/lessons/slides.h"

#include "core/teach/topics.h"
#include "ui/editor/model/tab_model.h"
#include "ui/lessons/steps.h"

namespace gridwright {
namespace {

/// The names are stored in documents. The answer has a switch for each kind, and is not among these.
constexpr std::array<std::pair<std::string_view, bool Overlays::*>, 8> overlayNames{
    {{"codes", &Overlays::codes},
     {"route", &Overlays::route},
     {"regions", &Overlays::regions},
     {"distances", &Overlays::distances},
     {"dead-ends", &Overlays::deadEnds},
     {"counts", &Overlays::squareCounts},
     {"turned", &Overlays::isTurned},
     {"candidates", &Overlays::candidates}}};

void switchTo(const Slide& slide, Kind kind, Preferences::Values& values)
{
    for (const auto& [name, flag] : overlayNames)
        values.overlays.*flag = slide.overlays.contains(std::string(name));
    values.showsAnswer[static_cast<std::size_t>(kind)] = slide.overlays.contains("answer");
    values.hidesAnswers = slide.hidesAnswer;
}

} // namespace

Slide slideOf(const TabModel& tab)
{
    const Preferences::Values& values = tab.preferences().values();
    Slide slide{.hidesAnswer = values.hidesAnswers};
    for (const auto& [name, flag] : overlayNames) {
        if (values.overlays.*flag)
            slide.overlays.emplace(name);
    }
    if (values.showsAnswer[static_cast<std::size_t>(tab.kind())])
        slide.overlays.emplace("answer");
    if (auto* steps = tab.activityAs<Steps>()) {
        slide.topic = steps->topic().id;
        slide.step = steps->playback().step();
    }
    return slide;
}

void SlideFollower::follow(TabModel& current)
{
    const bool isOtherTab = std::exchange(m_tab, &current) != &current;
    if (std::exchange(m_index, current.document().currentIndex()) == current.document().currentIndex()
        && !isOtherTab)
        return;

    const std::optional<Slide> slide = current.document().entry().slide;
    if (slide && !m_own)
        m_own = current.preferences().values();
    current.preferences().change([&](Preferences::Values& values) {
        if (m_own) {
            values.overlays = m_own->overlays;
            values.showsAnswer = m_own->showsAnswer;
            values.hidesAnswers = m_own->hidesAnswers;
        }
        if (slide)
            switchTo(*slide, current.kind(), values);
    });
    if (!slide)
        m_own.reset();

    const bool hadStartedSteps = std::exchange(m_hasStartedSteps, false) && !isOtherTab;
    const std::vector<const Topic*> topics = topicsOf(current.document().board());
    const auto topic = std::ranges::find(topics, slide ? slide->topic : std::string(), &Topic::id);
    if (current.activityAs<Steps>() && topic == topics.end() && (slide || hadStartedSteps))
        current.endActivity();
    if (topic != topics.end() && (current.isEditing() || current.activityAs<Steps>())) {
        m_hasStartedSteps = true;
        auto& steps = current.turnTo<Steps>();
        steps.setTopic(**topic);
        steps.playback().goTo(slide->step);
    }
}

} // namespace gridwright
