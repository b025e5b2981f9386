#include "wayfield/search/search.hpp"

#include "policy.hpp"
#include "runner.hpp"

namespace wayfield {

SearchStatus Search::advance(uint32_t expansions) {
  if (result_.status != SearchStatus::Running) return result_.status;
  result_.status = runner_->advance(expansions);
  result_.counts = runner_->counts();
  if (result_.status == SearchStatus::Running) return result_.status;

  if (result_.status == SearchStatus::Found) runner_->path(result_.states);
  if (result_.status == SearchStatus::Limit) result_.limit = runner_->limit();
  conclude(*runner_, result_);
  return result_.status;
}

const SearchResult& Search::finish() {
  while (result_.status == SearchStatus::Running) advance(0xFFFFFFFF);
  return result_;
}

void Search::cancel() {
  if (result_.status == SearchStatus::Running) result_.status = SearchStatus::Cancelled;
}

SearchResult& Search::reset(const SearchSettings& settings, Trace* trace) {
  if (trace != nullptr) trace->reset(orderOf(settings));
  result_.states.clear();
  result_.path.clear();
  // The vectors move across to keep their memory.
  result_ = {.status = SearchStatus::Blocked, .states = std::move(result_.states), .path = std::move(result_.path)};
  return result_;
}

void Search::launch(Runner* runner) {
  runner_ = runner;
  if (result_.refusal != Refusal::None) result_.status = SearchStatus::Refused;
  if (runner == nullptr) return;
  result_.status = SearchStatus::Running;
  advance(0);
}

}  // namespace wayfield
