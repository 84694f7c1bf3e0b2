/* Says what a failure rests on: where its input is from, and whose answer was expected. */
#pragma once
#include "../explain/judgement.h"

List describe_grounds(const Judgement *judgement);
