#include "kernels.hpp"

namespace wayfield {

void Kernels::prepare(Kind kind) {
  if ((kind == Kind::Steps || kind == Kind::Jumps) && !buckets_) buckets_.emplace(map_);
  if (kind == Kind::Steps && !steps_) steps_.emplace(map_);
  if (kind == Kind::Jumps && !jumps_) jumps_.emplace(map_);
  if (kind == Kind::Bits && !bits_) bits_.emplace(map_);
  if (kind == Kind::AnyState && !anyState_) anyState_.emplace(map_);
}

void Kernels::update(const Rect& area) {
  const Rect inside = intersection(area, map_.bounds());
  if (steps_) steps_->update(area);
  if (bits_) bits_->update(inside);
  // Past this many, starting afresh is quicker.
  linesUpdated_ += size_t(inside.width + inside.height);
  if (linesUpdated_ > size_t(map_.width()) + size_t(map_.height()) || map_.hasArrows()) jumps_.reset();
  if (jumps_) jumps_->update(inside);
}

void Kernels::reset() {
  steps_.reset();
  jumps_.reset();
  bits_.reset();
}

KernelResult Kernels::search(Kind kind, const KernelQuery& query, std::vector<Point>& path) {
  if (kind == Kind::AnyState && !query.blocked.empty()) kind = Kind::Steps;
  prepare(kind);
  path.clear();
  if (kind == Kind::Steps) return steps_->run(*buckets_, query, path);
  if (kind == Kind::Bits) return bits_->run(query, path);
  if (kind == Kind::AnyState) return anyState_->run(query, path);
  linesUpdated_ = 0;
  // Each blocked cell makes nine jump points. A path that is cheapest without them, and meets none, still is with them.
  KernelQuery unblocked = query;
  unblocked.blocked = {};
  const KernelResult first = jumps_->run(*buckets_, unblocked, path);
  if (!entersBlocked(query, path)) return first;
  path.clear();
  KernelResult second = jumps_->run(*buckets_, query, path);
  second.expanded += first.expanded;
  return second;
}

bool Kernels::entersBlocked(const KernelQuery& query, std::span<const Point> path) {
  if (query.blocked.empty() || path.empty()) return false;
  isBlocked_.resize(map_.size());
  for (const Cell cell : query.blocked) isBlocked_[cell] = true;
  const bool enters = std::ranges::any_of(path.subspan(1), [&](Point at) { return isBlocked_[map_.cell(at)]; });
  for (const Cell cell : query.blocked) isBlocked_[cell] = false;
  return enters;
}

bool Kernels::run(Kind kind, const KernelQuery& query, SearchResult& result) {
  const KernelResult found = search(kind, query, result.path);
  result.status = found.status;
  result.refusal = Refusal::None;
  result.cost = found.cost;
  result.counts = {.expanded = found.expanded};
  return found.status != SearchStatus::Limit;
}

}  // namespace wayfield
