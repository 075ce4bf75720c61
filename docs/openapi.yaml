openapi: 3.0.3
info:
  title: Cardleague
  version: 1.2.0
  description: The league server for tabletop card sports. To write, get a token from
    `POST /api/v1/auth/token/` and paste it under **Authorize**.
paths:
  /api/v1/adjustments/{id}/:
    delete:
      operationId: adjustments_destroy
      summary: Undo a points adjustment
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - adjustments
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/auth/accept/:
    post:
      operationId: auth_accept_create
      description: As the user who is logged in, or as a new one.
      summary: Accept an invitation
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AcceptanceRequest'
            examples:
              ANewUser:
                value:
                  token: invite_…
                  username: friend
                  password: …
                summary: A new user
        required: true
      security:
      - bearer: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /api/v1/auth/me/:
    get:
      operationId: auth_me_retrieve
      summary: Who you are
      tags:
      - auth
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
  /api/v1/auth/me/delete/:
    post:
      operationId: auth_me_delete_create
      description: It is a 409 while you are the only organizer of a league that has
        other members.
      summary: Delete your account
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnPasswordRequest'
        required: true
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /api/v1/auth/password/:
    post:
      operationId: auth_password_create
      description: Your other tokens are revoked.
      summary: Change your password
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChangeRequest'
        required: true
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /api/v1/auth/token/:
    post:
      operationId: auth_token_create
      summary: Log in
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoginRequest'
            examples:
              LogIn:
                value:
                  username: admin
                  password: …
                summary: Log in
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
    delete:
      operationId: auth_token_destroy
      summary: Revoke the token in use
      tags:
      - auth
      security:
      - bearer: []
      - {}
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters: []
  /api/v1/claims/{id}/:
    get:
      operationId: claims_retrieve
      summary: Read a claim
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - claims
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claim'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/claims/{id}/confirm/:
    post:
      operationId: claims_confirm_create
      description: For the opponent's manager, a scorekeeper or an organizer.
      summary: Make the claim the result
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - claims
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claim'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/claims/{id}/dispute/:
    post:
      operationId: claims_dispute_create
      description: A scorekeeper or an organizer then confirms it, or records another
        result.
      summary: Dispute the claim
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - claims
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claim'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/claims/{id}/reject/:
    post:
      operationId: claims_reject_create
      description: For a scorekeeper or an organizer. The fixture keeps its result,
        or stays unplayed.
      summary: Reject the claim
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - claims
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claim'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/:
    get:
      operationId: fixtures_list
      description: A time with no offset is in the league's time zone.
      summary: List the fixtures
      parameters:
      - in: query
        name: from
        schema:
          type: string
      - in: query
        name: group
        schema:
          type: integer
      - in: query
        name: ids
        schema:
          type: string
      - in: query
        name: league
        schema:
          type: integer
      - in: query
        name: mine
        schema:
          type: boolean
        description: Of the teams that you manage, soonest first.
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: phase
        schema:
          type: integer
      - in: query
        name: round
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
      - in: query
        name: stage
        schema:
          type: string
          x-spec-enum-id: cb62c5d0d45325b5
          enum:
          - league
          - playoff
        description: |-
          * `league` - League
          * `playoff` - Playoff
      - in: query
        name: status
        schema:
          type: string
          x-spec-enum-id: a109c55ed63af4eb
          enum:
          - played
          - scheduled
          - void
        description: |-
          * `scheduled` - Scheduled
          * `played` - Played
          * `void` - Void
      - in: query
        name: team
        schema:
          type: integer
      - in: query
        name: to
        schema:
          type: string
      - in: query
        name: updated_since
        schema:
          type: string
      - in: query
        name: format
        description: For CSV in a generated client, use this route's `.csv` twin.
        deprecated: true
        schema:
          type: string
          enum:
          - json
          - csv
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - fixtures
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFixtureList'
            text/csv:
              schema:
                type: string
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: fixtures_create
      description: A time with no offset is in the league's time zone.
      summary: Add a fixture
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FixtureRequest'
            examples:
              AFixture:
                value:
                  season: 1
                  home: 1
                  away: 2
                  round: 7
                  scheduled_at: '2027-03-05T19:00:00Z'
                summary: A fixture
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fixture'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /api/v1/fixtures.csv:
    get:
      operationId: fixtures_csv
      description: A time with no offset is in the league's time zone.
      summary: List the fixtures, as CSV
      parameters:
      - in: query
        name: from
        schema:
          type: string
      - in: query
        name: group
        schema:
          type: integer
      - in: query
        name: ids
        schema:
          type: string
      - in: query
        name: league
        schema:
          type: integer
      - in: query
        name: mine
        schema:
          type: boolean
        description: Of the teams that you manage, soonest first.
      - in: query
        name: phase
        schema:
          type: integer
      - in: query
        name: round
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
      - in: query
        name: stage
        schema:
          type: string
          x-spec-enum-id: cb62c5d0d45325b5
          enum:
          - league
          - playoff
        description: |-
          * `league` - League
          * `playoff` - Playoff
      - in: query
        name: status
        schema:
          type: string
          x-spec-enum-id: a109c55ed63af4eb
          enum:
          - played
          - scheduled
          - void
        description: |-
          * `scheduled` - Scheduled
          * `played` - Played
          * `void` - Void
      - in: query
        name: team
        schema:
          type: integer
      - in: query
        name: to
        schema:
          type: string
      - in: query
        name: updated_since
        schema:
          type: string
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - fixtures
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Every row.
          content:
            text/csv:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/{id}/:
    get:
      operationId: fixtures_retrieve
      description: A time with no offset is in the league's time zone.
      summary: Read a fixture
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - fixtures
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fixture'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: fixtures_update
      description: A time with no offset is in the league's time zone.
      summary: Change a fixture, giving every required field
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FixtureRequest'
            examples:
              AFixture:
                value:
                  season: 1
                  home: 1
                  away: 2
                  round: 7
                  scheduled_at: '2027-03-05T19:00:00Z'
                summary: A fixture
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fixture'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: fixtures_partial_update
      description: A time with no offset is in the league's time zone.
      summary: Change some fields of a fixture
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedFixtureRequest'
            examples:
              AFixture:
                value:
                  season: 1
                  home: 1
                  away: 2
                  round: 7
                  scheduled_at: '2027-03-05T19:00:00Z'
                summary: A fixture
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fixture'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: fixtures_destroy
      description: A time with no offset is in the league's time zone.
      summary: Delete a fixture
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/{id}/history/:
    get:
      operationId: fixtures_history_list
      summary: Every revision and deletion
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - fixtures
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRevisionList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/{id}/postpone/:
    post:
      operationId: fixtures_postpone_create
      description: For an organizer, a scorekeeper or either team's manager.
      summary: Postpone a game
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PostponementRequest'
            examples:
              ToALaterDay:
                value:
                  to: '2027-03-12T19:00:00Z'
                summary: To a later day
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fixture'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/{id}/result/:
    get:
      operationId: fixtures_result_retrieve
      summary: Read the result
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - fixtures
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                AResult:
                  value:
                    fixture: null
                    revision: null
                    kind: soccer_table
                    outcome: home
                    seed: null
                    engine_version: null
                    referee_version: '1'
                    played_at: null
                    notes: ''
                    home:
                      score: 5
                      half_time: null
                      penalties: 1
                      red_cards: null
                      periods: null
                      box_score: null
                      scorers:
                      - number: 3
                        goals: 3
                        player: null
                        name: null
                      - number: 5
                        goals: 1
                        player: null
                        name: null
                      - number: 9
                        goals: 1
                        player: null
                        name: null
                    away:
                      score: 2
                      half_time: null
                      penalties: 0
                      red_cards: null
                      periods: null
                      box_score: null
                      scorers:
                      - number: 6
                        goals: 2
                        player: null
                        name: null
                    shootout: null
                    events:
                    - type: goal
                      side: home
                      text: Number 3 scores with 3 4 5.
                      cards:
                      - '3'
                      - '4'
                      - '5'
                      period: null
                      number: 3
                    - type: goal
                      side: home
                      text: Number 3 scores with 3 4 5.
                      cards:
                      - '3'
                      - '4'
                      - '5'
                      period: null
                      number: 3
                    - type: goal
                      side: home
                      text: Number 3 scores with 3 4 5.
                      cards:
                      - '3'
                      - '4'
                      - '5'
                      period: null
                      number: 3
                    - type: goal
                      side: home
                      text: Number 5 scores with 5 5 5.
                      cards:
                      - '5'
                      - '5'
                      - '5'
                      period: null
                      number: 5
                    - type: penalty
                      side: home
                      text: Number 9 scores a penalty.
                      cards:
                      - JK
                      period: null
                      number: 9
                    - type: goal
                      side: away
                      text: Number 6 scores with 6 7 8.
                      cards:
                      - '6'
                      - '7'
                      - '8'
                      period: null
                      number: 6
                    - type: goal
                      side: away
                      text: Number 6 scores with 6 7 8.
                      cards:
                      - '6'
                      - '7'
                      - '8'
                      period: null
                      number: 6
                    record:
                      kind: soccer_table
                      home_hand:
                      - '3'
                      - '4'
                      - '5'
                      - '5'
                      - '5'
                      - '7'
                      - '9'
                      - J
                      - Q
                      - K
                      - JK
                      away_hand:
                      - A
                      - A
                      - '2'
                      - '6'
                      - '7'
                      - '8'
                      - '8'
                      - '10'
                      - '10'
                      - Q
                      - K
                      home_penalty_takers:
                      - 9
                      away_penalty_takers: []
                      needs_winner: false
                      house_rules:
                        four_of_a_kind_goals: 4
                    finished: true
                    next: null
                  summary: A result
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: fixtures_result_create
      description: |-
        The same body again is a 200 and changes nothing. A different one is a 409.

        Where the opponent must confirm, a manager's result is a 202 with a claim.
      summary: Record the result
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResultBodyRequest'
            examples:
              AScore:
                value:
                  kind: score
                  home_score: 7
                  away_score: 4
                summary: A score
              TheCardsOnTheTable:
                value:
                  kind: soccer_table
                  home_hand: 3 4 5 5 5 7 9 J Q K JK
                  away_hand: A A 2 6 7 8 8 10 10 Q K
                summary: The cards on the table
              AWholeSoccerGame:
                value:
                  kind: soccer_deal
                  home_hand: 3H 4S 5C 5D 5H KS KC 9C 7D AH JD
                  away_hand: AS AD 2C 8H 8S 10D 10C KH QD 6S QS
                  moves:
                  - type: defend
                    pair:
                    - KS
                    - KC
                    target: 6S
                  - type: substitute
                    discard: KH
                    draw: 9H
                  - type: substitute
                    discard: JD
                    draw: 6C
                  - type: substitute
                    discard: QD
                    draw: AC
                  - type: substitute
                    discard: 9C
                    draw: JK
                  - type: substitute
                    discard: QS
                    draw: JS
                  home_penalty_takers:
                  - 7
                summary: A whole soccer game
              AWholeGridironGame:
                value:
                  kind: gridiron_log
                  ratings:
                    home:
                      offense: 6
                      defense: 0
                    away:
                      offense: 6
                      defense: 0
                  favorite: null
                  log: go 2H KD 4D 2D go 2S 9C go 5H 7D go 10S 3S go AC 7C go 3D AS
                    go 10C QH QH QC go 7C 5S go 6S go 7S 10C go 2C JH 6C go 7S AD
                    go QC 5S go 3D 4D go KH 4S go 10D 4S go 2C KS 8H go 8H JK go 3C
                    go 3H AC go AD KH JC go JC 10D 6H 9D go QS 5C go JD 3S go JS 8S
                summary: A whole gridiron game
              AWalkover:
                value:
                  kind: walkover
                  winner: home
                summary: A walkover
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claim'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: fixtures_result_update
      description: It keeps the stored house rules, and whatever else you leave out.
      summary: Correct the result
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResultBodyRequest'
            examples:
              AScore:
                value:
                  kind: score
                  home_score: 7
                  away_score: 4
                summary: A score
              TheCardsOnTheTable:
                value:
                  kind: soccer_table
                  home_hand: 3 4 5 5 5 7 9 J Q K JK
                  away_hand: A A 2 6 7 8 8 10 10 Q K
                summary: The cards on the table
              AWholeSoccerGame:
                value:
                  kind: soccer_deal
                  home_hand: 3H 4S 5C 5D 5H KS KC 9C 7D AH JD
                  away_hand: AS AD 2C 8H 8S 10D 10C KH QD 6S QS
                  moves:
                  - type: defend
                    pair:
                    - KS
                    - KC
                    target: 6S
                  - type: substitute
                    discard: KH
                    draw: 9H
                  - type: substitute
                    discard: JD
                    draw: 6C
                  - type: substitute
                    discard: QD
                    draw: AC
                  - type: substitute
                    discard: 9C
                    draw: JK
                  - type: substitute
                    discard: QS
                    draw: JS
                  home_penalty_takers:
                  - 7
                summary: A whole soccer game
              AWholeGridironGame:
                value:
                  kind: gridiron_log
                  ratings:
                    home:
                      offense: 6
                      defense: 0
                    away:
                      offense: 6
                      defense: 0
                  favorite: null
                  log: go 2H KD 4D 2D go 2S 9C go 5H 7D go 10S 3S go AC 7C go 3D AS
                    go 10C QH QH QC go 7C 5S go 6S go 7S 10C go 2C JH 6C go 7S AD
                    go QC 5S go 3D 4D go KH 4S go 10D 4S go 2C KS 8H go 8H JK go 3C
                    go 3H AC go AD KH JC go JC 10D 6H 9D go QS 5C go JD 3S go JS 8S
                summary: A whole gridiron game
              AWalkover:
                value:
                  kind: walkover
                  winner: home
                summary: A walkover
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: fixtures_result_destroy
      summary: Delete the result
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - fixtures
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/{id}/result/move/:
    post:
      operationId: fixtures_result_move_create
      description: Between the two meetings of one pair, each team keeps its goals.
      summary: Move the result to an unplayed fixture
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DestinationRequest'
            examples:
              ToTheReturnGame:
                value:
                  fixture: 8
                summary: To the return game
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/fixtures/{id}/simulate/:
    post:
      operationId: fixtures_simulate_create
      summary: Have the engine play the fixture
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedRequest'
            examples:
              WithASeed:
                value:
                  seed: 7
                summary: With a seed
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/games/{game}/replay/:
    post:
      operationId: games_replay_create
      description: Stores nothing. With `partial`, `next` says whose turn it is and
        what is open to them.
      summary: Referee a game
      parameters:
      - in: path
        name: game
        schema:
          type: string
          enum:
          - gridiron
          - soccer
        required: true
      - in: query
        name: partial
        schema:
          type: boolean
        description: Also take a game that is not over.
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardBodyRequest'
            examples:
              TheCardsOnTheTable:
                value:
                  kind: soccer_table
                  home_hand: 3 4 5 5 5 7 9 J Q K JK
                  away_hand: A A 2 6 7 8 8 10 10 Q K
                summary: The cards on the table
              AWholeSoccerGame:
                value:
                  kind: soccer_deal
                  home_hand: 3H 4S 5C 5D 5H KS KC 9C 7D AH JD
                  away_hand: AS AD 2C 8H 8S 10D 10C KH QD 6S QS
                  moves:
                  - type: defend
                    pair:
                    - KS
                    - KC
                    target: 6S
                  - type: substitute
                    discard: KH
                    draw: 9H
                  - type: substitute
                    discard: JD
                    draw: 6C
                  - type: substitute
                    discard: QD
                    draw: AC
                  - type: substitute
                    discard: 9C
                    draw: JK
                  - type: substitute
                    discard: QS
                    draw: JS
                  home_penalty_takers:
                  - 7
                summary: A whole soccer game
              AWholeGridironGame:
                value:
                  kind: gridiron_log
                  ratings:
                    home:
                      offense: 6
                      defense: 0
                    away:
                      offense: 6
                      defense: 0
                  favorite: null
                  log: go 2H KD 4D 2D go 2S 9C go 5H 7D go 10S 3S go AC 7C go 3D AS
                    go 10C QH QH QC go 7C 5S go 6S go 7S 10C go 2C JH 6C go 7S AD
                    go QC 5S go 3D 4D go KH 4S go 10D 4S go 2C KS 8H go 8H JK go 3C
                    go 3H AC go AD KH JC go JC 10D 6H 9D go QS 5C go JD 3S go JS 8S
                summary: A whole gridiron game
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/games/{game}/simulate/:
    post:
      operationId: games_simulate_create
      description: Stores nothing. `ratings` and `favorite` are gridiron's.
      summary: Have the engine play a game
      parameters:
      - in: path
        name: game
        schema:
          type: string
          enum:
          - gridiron
          - soccer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameSimulationRequest'
            examples:
              AgainstRandomPlay:
                value:
                  seed: 7
                  away_strategy: random
                summary: Against random play
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/imports/{id}/:
    delete:
      operationId: imports_destroy
      description: It is a 409 if one of its fixtures has changed since.
      summary: Take an import back
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - imports
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/invitations/{id}/:
    delete:
      operationId: invitations_destroy
      summary: Revoke an invitation
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - invitations
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/:
    get:
      operationId: leagues_list
      description: Any user may create a league, and becomes its organizer.
      summary: List the leagues
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLeagueList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: leagues_create
      description: Any user may create a league, and becomes its organizer.
      summary: Add a league
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueRequest'
            examples:
              ALeague:
                value:
                  name: Friday Night
                  game: soccer
                  visibility: public
                summary: A league
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /api/v1/leagues/{id}/:
    get:
      operationId: leagues_retrieve
      description: Any user may create a league, and becomes its organizer.
      summary: Read a league
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: leagues_update
      description: Any user may create a league, and becomes its organizer.
      summary: Change a league, giving every required field
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueRequest'
            examples:
              ALeague:
                value:
                  name: Friday Night
                  game: soccer
                  visibility: public
                summary: A league
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: leagues_partial_update
      description: Any user may create a league, and becomes its organizer.
      summary: Change some fields of a league
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLeagueRequest'
            examples:
              ALeague:
                value:
                  name: Friday Night
                  game: soccer
                  visibility: public
                summary: A league
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: leagues_destroy
      description: Any user may create a league, and becomes its organizer.
      summary: Delete a league
      parameters:
      - in: query
        name: confirm
        schema:
          type: string
        description: Its name, to delete it with its results.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - leagues
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/calendar.ics:
    get:
      operationId: leagues_calendar_retrieve
      summary: The dated fixtures of every season as a calendar
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: team
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      - in: query
        name: token
        schema:
          type: string
          minLength: 1
        description: A read-only link's, for subscribing.
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            text/calendar:
              schema:
                type: string
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/elo/:
    get:
      operationId: leagues_elo_retrieve
      description: From 1500, with K = 20 and no home advantage. Walkovers and void
        games do not count.
      summary: The league's Elo ratings
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: team
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: Adds its history.
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Elo'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/events/:
    get:
      operationId: leagues_events_retrieve
      description: Up to 1,000 events. Only organizers get those about members, links
        and webhooks.
      summary: What has happened in the league
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Feed'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/honours/:
    get:
      operationId: leagues_honours_list
      summary: Who won each season
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedHonoursList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/invitations/:
    get:
      operationId: leagues_invitations_list
      summary: List the open invitations
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedInvitationList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: leagues_invitations_create
      description: Good for one use in 14 days, while its maker is an organizer.
      summary: Invite someone
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationRequest'
            examples:
              AManager:
                value:
                  role: viewer
                  team: 1
                summary: A manager
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewInvitation'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/members/:
    get:
      operationId: leagues_members_list
      summary: List the members
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMemberList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: leagues_members_create
      summary: Add a member
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberRequest'
            examples:
              AMember:
                value:
                  username: friend
                  role: scorekeeper
                summary: A member
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/records/:
    get:
      operationId: leagues_records_retrieve
      summary: The league's records
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: season
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: Only this season's.
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Records'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/scorers/:
    get:
      operationId: leagues_scorers_list
      description: Those with no goal are left out. Equal goals share a position.
      summary: The top scorers
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: stage
        schema:
          enum:
          - league
          - playoff
          type: string
          x-spec-enum-id: 5962fb2605189cc3
          minLength: 1
        description: |-
          Both if unset.

          * `league` - league
          * `playoff` - playoff
      - in: query
        name: team
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: Its players keep their positions among all.
      - in: query
        name: format
        description: For CSV in a generated client, use this route's `.csv` twin.
        deprecated: true
        schema:
          type: string
          enum:
          - json
          - csv
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedScorerList'
              examples:
                AScorer:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - position: 1
                      player:
                        id: 25
                        number: 3
                        name: Player 3
                      team:
                        id: 4
                        name: Rovers
                      goals: 19
                      penalties: 0
                  summary: A scorer
            text/csv:
              schema:
                type: string
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/scorers.csv:
    get:
      operationId: leagues_scorers_csv
      description: Those with no goal are left out. Equal goals share a position.
      summary: The top scorers, as CSV
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: stage
        schema:
          enum:
          - league
          - playoff
          type: string
          x-spec-enum-id: 5962fb2605189cc3
          minLength: 1
        description: |-
          Both if unset.

          * `league` - league
          * `playoff` - playoff
      - in: query
        name: team
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: Its players keep their positions among all.
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Every row.
          content:
            text/csv:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/squads/:
    post:
      operationId: leagues_squads_create
      description: The columns are team, shirt, name and position. A dry run is a
        200.
      summary: Import players from CSV or xlsx
      parameters:
      - in: query
        name: dry_run
        schema:
          type: boolean
        description: Report, and store nothing.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - leagues
      requestBody:
        content:
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SquadsReport'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SquadsReport'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/leagues/{id}/webhooks/:
    get:
      operationId: leagues_webhooks_list
      summary: List the webhooks
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedWebhookList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: leagues_webhooks_create
      description: It gets each later event, in order and at least once.
      summary: Add a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookRequest'
            examples:
              ResultsOnly:
                value:
                  url: https://bot.example/hook
                  types:
                  - result.recorded
                summary: Results only
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/links/{id}/:
    delete:
      operationId: links_destroy
      summary: Revoke a link
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - links
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/managers/{id}/:
    delete:
      operationId: managers_destroy
      summary: Remove a manager
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - managers
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/matches/:
    post:
      operationId: matches_create
      description: For a `fixture`, or as a friendly of a `game`, which needs no login.
      summary: Start a match
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatchRequest'
            examples:
              AFriendlyAgainstTheEngine:
                value:
                  game: soccer
                  away: engine
                summary: A friendly against the engine
      security:
      - bearer: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /api/v1/matches/{id}/:
    get:
      operationId: matches_retrieve
      description: It is open to its seats, and to whoever may read its fixture.
      summary: Read a match
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - matches
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: matches_destroy
      description: Only a scorekeeper can, and the fixture's history says so.
      summary: Abandon a match
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - matches
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/matches/{id}/moves/:
    post:
      operationId: matches_moves_create
      description: |-
        One entry of `turn.legal`, with the seat's token or as the team's manager.

        The same move again is a 200 that changes nothing. Any other old `ply` is a 409.
      summary: Make a move
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchMoveRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/members/{id}/:
    get:
      operationId: members_retrieve
      summary: Read a member
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - members
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: members_partial_update
      summary: Change a member's role
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - members
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMemberRequest'
            examples:
              ARole:
                value:
                  role: organizer
                summary: A role
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: members_destroy
      summary: Remove a member, or leave the league yourself
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - members
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/nights/:
    post:
      operationId: nights_create
      description: A new league with its teams, its first season and fixtures, and
        a scorekeeper link.
      summary: Start a night
      tags:
      - nights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightRequest'
            examples:
              ACup:
                value:
                  game: soccer
                  teams:
                  - Rovers
                  - City
                  - United
                  - Town
                  preset: cup
                summary: A cup
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartedNight'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /api/v1/phases/{id}/:
    get:
      operationId: phases_retrieve
      summary: Read a phase
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - phases
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Phase'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: phases_partial_update
      description: |-
        A new format, draw or set of entrants takes its fixtures away, and is a 409 once it has a
        result.
      summary: Change a phase
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - phases
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPhaseRequest'
            examples:
              ANewName:
                value:
                  name: First half
                summary: A new name
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Phase'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: phases_destroy
      summary: Remove a phase that has no result
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - phases
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/phases/{id}/bracket/:
    get:
      operationId: phases_bracket_retrieve
      summary: A phase's bracket
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - phases
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Playoff'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/phases/{id}/fixtures/:
    post:
      operationId: phases_fixtures_create
      description: |-
        A whole round robin, the next Swiss round, or a bracket's draw.

        An outdated phase with no result is drawn again.
      summary: Create the fixtures that a phase can have now
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - phases
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundRobinRequest'
            examples:
              Weekly:
                value:
                  legs: 2
                  start: '2027-01-08T19:00:00Z'
                  days_between_rounds: 7
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Created'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Created'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: phases_fixtures_destroy
      description: The latest Swiss round, or else all the fixtures of the phase.
      summary: Take back a round or a draw that has not begun
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - phases
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/phases/{id}/games/:
    post:
      operationId: phases_games_create
      description: |-
        Two teams may meet any number of times, so send an `Idempotency-Key` with a retry.

        Where the opponent must confirm, a manager's result is a 202 with a claim.
      summary: Add a game to an open phase
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - phases
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpenGameRequest'
            examples:
              WithItsScore:
                value:
                  home: 1
                  away: 2
                  result:
                    kind: score
                    home_score: 2
                    away_score: 1
                summary: With its score
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fixture'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claim'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/phases/{id}/standings/:
    get:
      operationId: phases_standings_retrieve
      summary: A phase's tables, one for each group
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: through_round
        schema:
          type: integer
          maximum: 100000
          minimum: 0
      - in: query
        name: venue
        schema:
          enum:
          - home
          - away
          type: string
          x-spec-enum-id: e65876e2421dc14c
          minLength: 1
        description: |-
          * `home` - home
          * `away` - away
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - phases
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhaseStandings'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/players/:
    get:
      operationId: players_list
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      summary: List the players
      parameters:
      - in: query
        name: league
        schema:
          type: integer
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: team
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - players
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayerList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: players_create
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      summary: Add a player
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerRequest'
            examples:
              AReserve:
                value:
                  team: 1
                  name: Reserve
                  number: null
                summary: A reserve
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /api/v1/players/{id}/:
    get:
      operationId: players_retrieve
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      summary: Read a player
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - players
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: players_update
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      summary: Change a player, giving every required field
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerRequest'
            examples:
              AReserve:
                value:
                  team: 1
                  name: Reserve
                  number: null
                summary: A reserve
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: players_partial_update
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      summary: Change some fields of a player
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPlayerRequest'
            examples:
              AReserve:
                value:
                  team: 1
                  name: Reserve
                  number: null
                summary: A reserve
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: players_destroy
      description: Goals stay with the player who scored them, whoever wears the shirt
        later.
      summary: Delete a player
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - players
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/players/{id}/career/:
    get:
      operationId: players_career_retrieve
      summary: A player's goals, season by season
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - players
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerCareer'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/players/{id}/transfer/:
    post:
      operationId: players_transfer_create
      description: Goals stay with the team that they were scored for, and the scorers
        lists add them up.
      summary: Move a player to another team
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TransferRequest'
            examples:
              ToShirt9:
                value:
                  team: 2
                  number: 9
                summary: To shirt 9
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/replays/:
    post:
      operationId: replays_create
      description: A new gridiron league with its teams and fixtures, and `drives`
        calibrated.
      summary: Start a replay of a real season
      parameters:
      - in: query
        name: dry_run
        schema:
          type: boolean
        description: Report, and store nothing.
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - replays
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReplayRequest'
            examples:
              TwoTeams:
                value:
                  name: North
                  table: |-
                    Bears, 23.3, 23.1
                    Lions, 23.6, 32.4
                  own_team: Bears
                summary: Two teams
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplayPreview'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/:
    get:
      operationId: seasons_list
      description: Teams rank by points, then by `tiebreakers` in order.
      summary: List the seasons
      parameters:
      - in: query
        name: league
        schema:
          type: integer
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: seasons_create
      description: Teams rank by points, then by `tiebreakers` in order.
      summary: Add a season
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
            examples:
              ASeason:
                value:
                  league: 1
                  name: Winter
                  teams:
                  - 1
                  - 2
                  - 3
                  - 4
                  legs: 2
                summary: A season
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /api/v1/seasons/{id}/:
    get:
      operationId: seasons_retrieve
      description: Teams rank by points, then by `tiebreakers` in order.
      summary: Read a season
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: seasons_update
      description: Teams rank by points, then by `tiebreakers` in order.
      summary: Change a season, giving every required field
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
            examples:
              ANewName:
                value:
                  league: 1
                  name: Spring
                summary: A new name
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: seasons_partial_update
      description: Teams rank by points, then by `tiebreakers` in order.
      summary: Change some fields of a season
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeasonRequest'
            examples:
              TwoForAWin:
                value:
                  points:
                    win: 2
                summary: Two for a win
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: seasons_destroy
      description: Teams rank by points, then by `tiebreakers` in order.
      summary: Delete a season
      parameters:
      - in: query
        name: confirm
        schema:
          type: string
        description: Its name, to delete it with its results.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/adjustments/:
    get:
      operationId: seasons_adjustments_list
      summary: List the points adjustments
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAdjustmentList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: seasons_adjustments_create
      summary: Add or take away points
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdjustmentRequest'
            examples:
              ADeduction:
                value:
                  team: 2
                  points: -3
                  reason: Peeked at the pack.
                summary: A deduction
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/calendar.ics:
    get:
      operationId: seasons_calendar_retrieve
      summary: The dated fixtures as a calendar
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: team
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      - in: query
        name: token
        schema:
          type: string
          minLength: 1
        description: A read-only link's, for subscribing.
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            text/calendar:
              schema:
                type: string
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/calibrate/:
    post:
      operationId: seasons_calibrate_create
      description: 'Gridiron: sets the house rule `drives`, given the fixtures and
        the other rules.'
      summary: Fit the number of drives to the teams' averages
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calibration'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/claims/:
    get:
      operationId: seasons_claims_list
      summary: List the claims
      parameters:
      - in: query
        name: fixture
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: state
        schema:
          enum:
          - pending
          - confirmed
          - disputed
          - replaced
          type: string
          x-spec-enum-id: dcd7f96ca52d019b
          minLength: 1
        description: |-
          * `pending` - pending
          * `confirmed` - confirmed
          * `disputed` - disputed
          * `replaced` - replaced
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClaimList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/conference-playoffs/:
    post:
      operationId: seasons_conference_playoffs_create
      description: The final is last. Draw each with `phases/{id}/fixtures/`. A repeat
        is a 200.
      summary: Add a playoff for each conference, and a final
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConferencePlayoffsRequest'
            examples:
              TwoSeedsEach:
                value:
                  size: 2
                summary: Two seeds each
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Phase'
          description: ''
        '201':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Phase'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/fixtures/:
    post:
      operationId: seasons_fixtures_create
      description: Creates only what the first table lacks, so a repeat does no harm.
      summary: Generate the fixtures
      parameters:
      - in: query
        name: group
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: Its id or its name. By default all together.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: phase
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: By default the first phase with a table.
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundRobinRequest'
            examples:
              Weekly:
                value:
                  legs: 2
                  start: '2027-01-08T19:00:00Z'
                  days_between_rounds: 7
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Created'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Created'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/forecast/:
    get:
      operationId: seasons_forecast_retrieve
      description: Plays the remaining games many times. Gridiron ratings and favorites
        stay fixed.
      summary: How the league stage may end
      parameters:
      - in: query
        name: group
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: Its id or its name. By default all together.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: phase
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: By default the first phase with a table.
      - in: query
        name: runs
        schema:
          type: integer
          maximum: 100000
          minimum: 1
        description: '10,000 if unset, or what fits: runs times unplayed games is
          at most 20 million.'
      - in: query
        name: seed
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
        description: 0 if unset.
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forecast'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/house-rules/:
    get:
      operationId: seasons_house_rules_retrieve
      summary: The house rules
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HouseRules'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: seasons_house_rules_partial_update
      description: A stored result keeps the rules that it was played under.
      summary: Change house rules
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedHouseRulesRequest'
            examples:
              Soccer:
                value:
                  four_of_a_kind_goals: 2
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HouseRules'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/import/:
    post:
      operationId: seasons_import_create
      description: Takes every row or none. It is a 200 if nothing was stored.
      summary: Import results or fixtures from CSV or xlsx
      parameters:
      - in: query
        name: columns
        schema:
          type: string
          minLength: 1
          maxLength: 2000
        description: Such as `home:Casa,away:Fuera`. Each key is a value of `read_as`,
          and `#3` names the third column.
      - in: query
        name: date_order
        schema:
          enum:
          - dmy
          - mdy
          type: string
          x-spec-enum-id: 9a9bff0671ef585c
          minLength: 1
        description: |-
          For dates that do not settle it themselves.

          * `dmy` - dmy
          * `mdy` - mdy
      - in: query
        name: dry_run
        schema:
          type: boolean
        description: Report, and store nothing.
      - in: query
        name: group
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: Its id or its name. By default all together.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: keep
        schema:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
        description: A stage or a round that would be left out, and should count.
      - in: query
        name: phase
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: By default the first phase with a table.
      - in: query
        name: sheet
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: For a workbook with games on several sheets.
      - in: query
        name: where
        schema:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 300
          maxItems: 200
        description: '`HEADING:VALUE`, to take only those rows. For one heading, any
          value will do.'
      - in: query
        name: year
        schema:
          type: integer
          maximum: 2999
          minimum: 1800
        description: That of the first game, for dates that have none.
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/imports/:
    get:
      operationId: seasons_imports_list
      summary: The season's imports
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPastImportList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/links/:
    get:
      operationId: seasons_links_list
      summary: List the season's links
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLinkList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: seasons_links_create
      summary: Make a link to the season
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewLink'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/next/:
    post:
      operationId: seasons_next_create
      description: The same phases, rules and teams, with promotion applied. A finished
        season is closed.
      summary: Start the next season
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextSeasonRequest'
            examples:
              TheNext:
                value:
                  name: Spring
                summary: The next
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/odds/:
    get:
      operationId: seasons_odds_retrieve
      description: Plays all that is left of every phase many times. Gridiron ratings
        stay fixed.
      summary: Each team's chances, all the way to the champion
      parameters:
      - in: query
        name: fixture
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: Adds each team's chance after each outcome of it.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: runs
        schema:
          type: integer
          maximum: 20000
          minimum: 1
        description: 2,000 if unset, or fewer for a large season.
      - in: query
        name: seed
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
        description: 0 if unset.
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/phases/:
    get:
      operationId: seasons_phases_list
      summary: List a season's phases, in order
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPhaseList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: seasons_phases_create
      summary: Add a phase
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PhaseRequest'
            examples:
              AFinalForTheTopTwo:
                value:
                  name: Cup
                  format: knockout
                  entrants:
                  - position: 1
                  - position: 2
                summary: A final for the top two
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Phase'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/picks/:
    post:
      operationId: seasons_picks_create
      description: With the token of a `picks_team` link. Use the new token to manage
        the team.
      summary: Pick a team
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PickRequest'
            examples:
              ATeam:
                value:
                  team: 1
                summary: A team
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewTeamLink'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/playoffs/:
    get:
      operationId: seasons_playoffs_retrieve
      summary: The deciding bracket, or else the first
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Playoff'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: seasons_playoffs_create
      description: Replaces a bracket that has no result. The same seeds again are
        a 200.
      summary: Seed the playoffs
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedingRequest'
            examples:
              TheTopFour:
                value:
                  size: 4
                  third_place: true
                summary: The top four
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Playoff'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Playoff'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: seasons_playoffs_destroy
      summary: Remove a bracket that has no result
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/problems/:
    get:
      operationId: seasons_problems_list
      summary: What is unfinished or uneven
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedProblemList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/ratings/:
    get:
      operationId: seasons_ratings_retrieve
      summary: Gridiron ratings, as the next game would use them
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ratings'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/results/:
    get:
      operationId: seasons_results_list
      description: In the order of their fixtures, and without their `events`.
      summary: List a season's results
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBriefResultList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/schedule/:
    post:
      operationId: seasons_schedule_create
      description: Games that appear later take the next free slots.
      summary: Give each unplayed game a time and a pitch
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScheduleRequest'
            examples:
              AnEvening:
                value:
                  start: '2027-01-08T19:00:00Z'
                  pitches: 3
                  minutes_per_game: 15
                summary: An evening
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scheduled'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/scorers/:
    get:
      operationId: seasons_scorers_list
      description: Those with no goal are left out. Equal goals share a position.
      summary: The top scorers
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: stage
        schema:
          enum:
          - league
          - playoff
          type: string
          x-spec-enum-id: 5962fb2605189cc3
          minLength: 1
        description: |-
          Both if unset.

          * `league` - league
          * `playoff` - playoff
      - in: query
        name: team
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: Its players keep their positions among all.
      - in: query
        name: format
        description: For CSV in a generated client, use this route's `.csv` twin.
        deprecated: true
        schema:
          type: string
          enum:
          - json
          - csv
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedScorerList'
              examples:
                AScorer:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - position: 1
                      player:
                        id: 25
                        number: 3
                        name: Player 3
                      team:
                        id: 4
                        name: Rovers
                      goals: 19
                      penalties: 0
                  summary: A scorer
            text/csv:
              schema:
                type: string
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/scorers.csv:
    get:
      operationId: seasons_scorers_csv
      description: Those with no goal are left out. Equal goals share a position.
      summary: The top scorers, as CSV
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: stage
        schema:
          enum:
          - league
          - playoff
          type: string
          x-spec-enum-id: 5962fb2605189cc3
          minLength: 1
        description: |-
          Both if unset.

          * `league` - league
          * `playoff` - playoff
      - in: query
        name: team
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: Its players keep their positions among all.
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Every row.
          content:
            text/csv:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/sheets/{team}/:
    get:
      operationId: seasons_sheets_retrieve
      summary: The team sheet
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: team
        schema:
          type: integer
        required: true
      - in: query
        name: format
        description: For CSV in a generated client, use this route's `.csv` twin.
        deprecated: true
        schema:
          type: string
          enum:
          - json
          - csv
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
            text/csv:
              schema:
                type: string
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: seasons_sheets_partial_update
      summary: Set the sheet's notes
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: team
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSheetRequest'
            examples:
              Notes:
                value:
                  notes: Plays in red.
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/sheets/{team}.csv:
    get:
      operationId: seasons_sheets_csv
      summary: The team sheet, as CSV
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: team
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Every row.
          content:
            text/csv:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/sheets/{team}/logo/:
    get:
      operationId: seasons_sheets_logo_retrieve
      summary: The team's logo as it was in this season
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: team
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            image/png:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/sign-ups/:
    post:
      operationId: seasons_sign_ups_create
      description: With the token of any of the season's links, while its `sign_up`
        is on.
      summary: Sign a team up
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpRequest'
            examples:
              ATeam:
                value:
                  name: Walk-ins
                summary: A team
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/simulate/:
    post:
      operationId: seasons_simulate_create
      description: In order, playoffs too, and at most 5,000 a call.
      summary: Have the engine play the unplayed fixtures
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonSimulationRequest'
            examples:
              TheFirstThreeRounds:
                value:
                  seed: 7
                  through_round: 3
                summary: The first three rounds
              All:
                value:
                  seed: 7
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonRun'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/simulated/:
    delete:
      operationId: seasons_simulated_destroy
      description: Those that someone has corrected stay.
      summary: Take back the results that the engine played
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/standings/:
    get:
      operationId: seasons_standings_retrieve
      summary: The table
      parameters:
      - in: query
        name: group
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: Its id or its name. By default all together.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: phase
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: By default the first phase with a table.
      - in: query
        name: through_round
        schema:
          type: integer
          maximum: 100000
          minimum: 0
      - in: query
        name: venue
        schema:
          enum:
          - home
          - away
          type: string
          x-spec-enum-id: e65876e2421dc14c
          minLength: 1
        description: |-
          * `home` - home
          * `away` - away
      - in: query
        name: format
        description: For CSV in a generated client, use this route's `.csv` twin.
        deprecated: true
        schema:
          type: string
          enum:
          - json
          - csv
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              examples:
                ATable:
                  value:
                    season: 1
                    rows:
                    - position: 1
                      team:
                        id: 4
                        name: Rovers
                      played: 6
                      won: 4
                      drawn: 1
                      lost: 1
                      goals_for: 47
                      goals_against: 31
                      goal_difference: 16
                      win_fraction: 0.75
                      adjustment: 0
                      byes: 0
                      points: 13
                      form: WWDLW
                      withdrawn: false
                      points_per_game: 2.1667
                      rating: 1527.41
                      rating_change: 9.12
                      provisional: false
                      record: 4–1–1
                      decided_by: goal_difference
                      explanation: Above City on goal difference, +16 to +9.
                  summary: A table
            text/csv:
              schema:
                type: string
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/standings.csv:
    get:
      operationId: seasons_standings_csv
      summary: The table, as CSV
      parameters:
      - in: query
        name: group
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: Its id or its name. By default all together.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: phase
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        description: By default the first phase with a table.
      - in: query
        name: through_round
        schema:
          type: integer
          maximum: 100000
          minimum: 0
      - in: query
        name: venue
        schema:
          enum:
          - home
          - away
          type: string
          x-spec-enum-id: e65876e2421dc14c
          minLength: 1
        description: |-
          * `home` - home
          * `away` - away
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Every row.
          content:
            text/csv:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/stats/:
    get:
      operationId: seasons_stats_retrieve
      summary: The season's statistics and leaders
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: stage
        schema:
          enum:
          - league
          - playoff
          type: string
          x-spec-enum-id: 5962fb2605189cc3
          minLength: 1
        description: |-
          Both if unset.

          * `league` - league
          * `playoff` - playoff
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonStatistics'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/withdrawals/:
    get:
      operationId: seasons_withdrawals_list
      summary: List the withdrawals
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedWithdrawalList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: seasons_withdrawals_create
      summary: Withdraw a team
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithdrawalRequest'
            examples:
              GoneHomeEarly:
                value:
                  team: 3
                  policy: walkover
                summary: Gone home early
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Withdrawal'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/seasons/{id}/workbook.xlsx:
    get:
      operationId: seasons_workbook_retrieve
      summary: The table, fixtures, scorers, team sheets and record book as a workbook
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - seasons
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/:
    get:
      operationId: teams_list
      description: A team's name is unique in its league, whatever its letter case
        or spacing.
      summary: List the teams
      parameters:
      - in: query
        name: league
        schema:
          type: integer
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTeamList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: teams_create
      description: A list holds teams of one league, and all are stored or none.
      summary: Add a team, or a list of teams
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamOrTeamsRequest'
            examples:
              ATeam:
                value:
                  league: 1
                  name: Rovers
                summary: A team
              TwoTeams:
                value:
                - league: 1
                  name: City
                - league: 1
                  name: Town
                summary: Two teams
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamOrTeams'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /api/v1/teams/{id}/:
    get:
      operationId: teams_retrieve
      description: A team's name is unique in its league, whatever its letter case
        or spacing.
      summary: Read a team
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: teams_update
      description: A team's name is unique in its league, whatever its letter case
        or spacing.
      summary: Change a team, giving every required field
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamRequest'
            examples:
              ANewName:
                value:
                  league: 1
                  name: Wanderers
                summary: A new name
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: teams_partial_update
      description: A team's name is unique in its league, whatever its letter case
        or spacing.
      summary: Change some fields of a team
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTeamRequest'
            examples:
              ANewName:
                value:
                  league: 1
                  name: Wanderers
                summary: A new name
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: teams_destroy
      description: A team's name is unique in its league, whatever its letter case
        or spacing.
      summary: Delete a team
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/{id}/career/:
    get:
      operationId: teams_career_retrieve
      summary: A team's seasons, honours and rivals
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamCareer'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/{id}/crest.svg:
    get:
      operationId: teams_crest_retrieve
      summary: A crest drawn from the team's name and colours
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/{id}/links/:
    get:
      operationId: teams_links_list
      summary: List the team's links
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTeamLinkList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: teams_links_create
      description: Its holder reads the league and manages the team, with no account.
      summary: Make a team link
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamLinkRequest'
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewTeamLink'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/{id}/logo/:
    get:
      operationId: teams_logo_retrieve
      summary: The team's logo
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            image/png:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: teams_logo_update
      summary: Upload the team's logo
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - teams
      requestBody:
        content:
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/{id}/managers/:
    get:
      operationId: teams_managers_list
      summary: List the team's managers
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedManagerList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: teams_managers_create
      description: A user who is not a member yet becomes a viewer.
      summary: Appoint a manager
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ManagerRequest'
            examples:
              AManager:
                value:
                  username: friend
                summary: A manager
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Manager'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/{id}/record/:
    get:
      operationId: teams_record_retrieve
      summary: All-time record, overall or against one team
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: opponent
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamRecord'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/teams/{id}/squad/:
    get:
      operationId: teams_squad_list
      summary: The squad
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - teams
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/SquadEntry'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: teams_squad_update
      description: Shirts that are not listed stay as they are.
      summary: Name the squad
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/SquadEntryRequest'
            examples:
              AShirt:
                value:
                - number: 9
                  name: Striker
                  position: FW
                summary: A shirt
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/SquadEntry'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/trash/:
    get:
      operationId: trash_list
      description: Of the leagues that you organize, the latest first.
      summary: List what is in the trash
      parameters:
      - in: query
        name: league
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - trash
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTrashItemList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/trash/{id}/:
    delete:
      operationId: trash_destroy
      summary: Erase it now, for good
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - trash
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/trash/{id}/restore/:
    post:
      operationId: trash_restore_create
      description: It comes back with its ids. A league's webhooks come back paused.
      summary: Restore it
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - trash
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestoreRequest'
            examples:
              AsItWas:
                value: {}
                summary: As it was
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrashItem'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/users/:
    get:
      operationId: users_list
      description: The users of this server. For admins only.
      summary: List the users
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - users
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedUserList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    post:
      operationId: users_create
      description: The users of this server. For admins only.
      summary: Add a user
      tags:
      - users
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      parameters:
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /api/v1/users/{id}/:
    get:
      operationId: users_retrieve
      description: The users of this server. For admins only.
      summary: Read a user
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - users
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    put:
      operationId: users_update
      description: The users of this server. For admins only.
      summary: Change a user, giving every required field
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - users
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: users_partial_update
      description: The users of this server. For admins only.
      summary: Change some fields of a user
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - users
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedUserRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: users_destroy
      description: The users of this server. For admins only.
      summary: Delete a user
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - users
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/users/{id}/reset-link/:
    post:
      operationId: users_reset_link_create
      description: For an admin. It lasts 24 hours, and replaces any earlier one.
      summary: Make a link that resets a password
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - users
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResetLink'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/webhooks/{id}/:
    get:
      operationId: webhooks_retrieve
      summary: Read a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - webhooks
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    patch:
      operationId: webhooks_partial_update
      description: When it is resumed, it gets the events that it missed.
      summary: Pause, resume or change a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedWebhookRequest'
            examples:
              Pause:
                value:
                  active: false
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
    delete:
      operationId: webhooks_destroy
      summary: Remove a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: If-Match
        description: The `ETag` that you read. If it no longer stands, the answer
          is a 412.
        schema:
          type: string
      tags:
      - webhooks
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '412':
          description: It has changed since you read it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/webhooks/{id}/deliveries/:
    get:
      operationId: webhooks_deliveries_list
      summary: The last 200 attempts, latest first
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: header
        name: If-None-Match
        description: The `ETag` that you hold. If it still stands, the answer is a
          304.
        schema:
          type: string
      tags:
      - webhooks
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDeliveryList'
          description: ''
          headers:
            ETag:
              description: For `If-None-Match` and `If-Match`.
              schema:
                type: string
        '304':
          description: It has not changed.
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/webhooks/{id}/test/:
    post:
      operationId: webhooks_test_create
      description: It goes after any events that are waiting, which are tried again
        now.
      summary: Send a test event
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: header
        name: Idempotency-Key
        description: For a day, the same key answers what it answered first, and does
          nothing.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      tags:
      - webhooks
      security:
      - bearer: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Queued'
          description: ''
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
  /api/v1/withdrawals/{id}/:
    delete:
      operationId: withdrawals_destroy
      summary: Undo a withdrawal
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - withdrawals
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The token is missing or not valid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: Your role does not allow this.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '404':
          description: This does not exist, or you may not see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '408':
          description: The body stopped arriving.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '409':
          description: The request conflicts with what is stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '413':
          description: The body is past a limit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '415':
          description: The body is not of a type that this route reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: A fault in the server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '503':
          description: The database is away or busy, or its disk is full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
components:
  schemas:
    AcceptanceRequest:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          maxLength: 100
        username:
          type: string
          minLength: 1
          maxLength: 100
        password:
          type: string
          writeOnly: true
          minLength: 1
          maxLength: 1000
      required:
      - token
    Adjustment:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        team:
          type: integer
        phase:
          type: integer
          nullable: true
          description: By default the first table.
        points:
          type: integer
          maximum: 999
          minimum: -999
        reason:
          type: string
          maxLength: 2000
        round:
          type: integer
          maximum: 100000
          minimum: 0
          description: It counts from this round on. By default the latest with a
            result.
      required:
      - id
      - points
      - reason
      - season
      - team
    AdjustmentEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - adjustment.made
          - adjustment.undone
          type: string
          description: |-
            * `adjustment.made` - adjustment.made
            * `adjustment.undone` - adjustment.undone
          x-spec-enum-id: fa2ac05e617b9541
        data:
          $ref: '#/components/schemas/AdjustmentEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    AdjustmentEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        adjustment:
          type: integer
          description: An id.
        team:
          type: integer
          description: An id.
      required:
      - adjustment
      - fixtures
      - team
    AdjustmentRequest:
      type: object
      properties:
        team:
          type: integer
        phase:
          type: integer
          nullable: true
          description: By default the first table.
        points:
          type: integer
          maximum: 999
          minimum: -999
        reason:
          type: string
          minLength: 1
          maxLength: 2000
        round:
          type: integer
          maximum: 100000
          minimum: 0
          description: It counts from this round on. By default the latest with a
            result.
      required:
      - points
      - reason
      - team
    Averages:
      type: object
      properties:
        scored:
          type: number
          format: double
        allowed:
          type: number
          format: double
      required:
      - allowed
      - scored
    BoxScore:
      type: object
      properties:
        touchdowns:
          type: integer
        field_goals:
          type: integer
        turnovers:
          type: integer
          description: Given away on drives.
        punts:
          type: integer
        safeties:
          type: integer
          description: Scored.
        tries:
          type: integer
          description: Attempted, by kick or for two.
        extra_points:
          type: integer
        two_point_conversions:
          type: integer
        try_return_points:
          type: integer
      required:
      - extra_points
      - field_goals
      - punts
      - safeties
      - touchdowns
      - tries
      - try_return_points
      - turnovers
      - two_point_conversions
    BriefResult:
      type: object
      properties:
        fixture:
          type: integer
          nullable: true
        revision:
          type: integer
          nullable: true
        kind:
          type: string
        outcome:
          enum:
          - home
          - away
          - draw
          - both_lost
          - null
          type: string
          x-spec-enum-id: 6b43d518e94a267b
          nullable: true
          description: |-
            Null before the end.

            * `home` - home
            * `away` - away
            * `draw` - draw
            * `both_lost` - both_lost
        seed:
          type: integer
          nullable: true
        engine_version:
          type: string
          nullable: true
          description: If the engine played it.
        referee_version:
          type: string
          description: The engine that worked out its figures.
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
        home:
          $ref: '#/components/schemas/ResultSide'
        away:
          $ref: '#/components/schemas/ResultSide'
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutScore'
          nullable: true
        record:
          $ref: '#/components/schemas/ResultBody'
        finished:
          type: boolean
        next:
          allOf:
          - $ref: '#/components/schemas/Next'
          nullable: true
          description: Only in a partial replay.
      required:
      - away
      - engine_version
      - finished
      - fixture
      - home
      - kind
      - next
      - notes
      - outcome
      - played_at
      - record
      - referee_version
      - revision
      - seed
      - shootout
    Calibration:
      type: object
      properties:
        drives:
          type: array
          items:
            type: integer
        expected_mean:
          type: number
          format: double
          description: Points a team in a simulated game.
        target_mean:
          type: number
          format: double
          description: By the teams' averages.
      required:
      - drives
      - expected_mean
      - target_mean
    CardBodyRequest:
      oneOf:
      - $ref: '#/components/schemas/SoccerTableBodyRequest'
      - $ref: '#/components/schemas/SoccerDealBodyRequest'
      - $ref: '#/components/schemas/GridironLogBodyRequest'
      discriminator:
        propertyName: kind
        mapping:
          soccer_table: '#/components/schemas/SoccerTableBodyRequest'
          soccer_deal: '#/components/schemas/SoccerDealBodyRequest'
          gridiron_log: '#/components/schemas/GridironLogBodyRequest'
    Claim:
      type: object
      properties:
        id:
          type: integer
        fixture:
          type: integer
        team:
          type: integer
          readOnly: true
          description: Whose manager made it. The home team's id if `by_manager` is
            false.
        by_manager:
          type: boolean
        state:
          enum:
          - pending
          - confirmed
          - disputed
          - replaced
          type: string
          description: |-
            * `pending` - pending
            * `confirmed` - confirmed
            * `disputed` - disputed
            * `replaced` - replaced
          x-spec-enum-id: dcd7f96ca52d019b
        by:
          type: string
        result:
          allOf:
          - $ref: '#/components/schemas/Result'
          description: It has no `events`.
      required:
      - by
      - by_manager
      - fixture
      - id
      - result
      - state
      - team
    ClaimEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - claim.made
          - claim.disputed
          - claim.settled
          type: string
          description: |-
            * `claim.made` - claim.made
            * `claim.disputed` - claim.disputed
            * `claim.settled` - claim.settled
          x-spec-enum-id: 5567215121c575c7
        data:
          $ref: '#/components/schemas/ClaimEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    ClaimEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        claim:
          type: integer
          description: An id.
      required:
      - claim
      - fixtures
    Colours:
      type: object
      properties:
        main:
          type: string
          description: '`#rrggbb`.'
          pattern: ^#[0-9a-fA-F]{6}$
        second:
          type: string
          pattern: ^#[0-9a-fA-F]{6}$
    ColoursRequest:
      type: object
      properties:
        main:
          type: string
          minLength: 1
          description: '`#rrggbb`.'
          pattern: ^#[0-9a-fA-F]{6}$
        second:
          type: string
          minLength: 1
          pattern: ^#[0-9a-fA-F]{6}$
    Column:
      type: object
      properties:
        heading:
          type: string
        read_as:
          type: string
          description: 'One of: home, away, home_score, away_score, score, winner,
            loser, winner_score, loser_score, team, opponent, team_score, opponent_score,
            venue, teams, date, time, round, stage, season, group, status, walkover,
            notes, ignored.'
        values:
          type: array
          items:
            $ref: '#/components/schemas/ColumnValue'
          description: If it splits the rows into a few kinds.
      required:
      - heading
      - read_as
      - values
    ColumnValue:
      type: object
      properties:
        value:
          type: string
        rows:
          type: integer
      required:
      - rows
      - value
    ConferencePlayoffsRequest:
      type: object
      properties:
        size:
          type: integer
          maximum: 128
          minimum: 2
          description: Seeds in each conference.
      required:
      - size
    ConferenceStandings:
      type: object
      properties:
        name:
          type: string
        rows:
          type: array
          items:
            $ref: '#/components/schemas/StandingsRow'
          description: 'By seed: group winners, then the rest.'
      required:
      - name
      - rows
    Created:
      type: object
      properties:
        created:
          type: integer
      required:
      - created
    DefendMove:
      type: object
      properties:
        type:
          enum:
          - defend
          type: string
          description: '* `defend` - defend'
          x-spec-enum-id: e5717b5ca0b2370c
        pair:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        target:
          type: string
          example: 10H
      required:
      - pair
      - target
      - type
    DefendMoveRequest:
      type: object
      properties:
        type:
          enum:
          - defend
          type: string
          description: '* `defend` - defend'
          x-spec-enum-id: e5717b5ca0b2370c
        pair:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        target:
          type: string
          example: 10H
      required:
      - pair
      - target
      - type
    Delivery:
      type: object
      properties:
        id:
          type: integer
        sequence:
          type: integer
          description: The event's.
        type:
          type: string
        attempt:
          type: integer
        at:
          type: string
          format: date-time
        delivered:
          type: boolean
        status:
          type: integer
          nullable: true
          description: Null if there was no answer.
        error:
          type: string
          description: Why it failed.
      required:
      - at
      - attempt
      - delivered
      - error
      - id
      - sequence
      - status
      - type
    DestinationRequest:
      type: object
      properties:
        fixture:
          type: integer
      required:
      - fixture
    Elo:
      type: object
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/EloRow'
          description: Best first.
        history:
          type: array
          items:
            $ref: '#/components/schemas/EloStep'
          description: With `team`.
      required:
      - rows
    EloRow:
      type: object
      properties:
        team:
          $ref: '#/components/schemas/Named'
        rating:
          type: number
          format: double
        played:
          type: integer
      required:
      - played
      - rating
      - team
    EloStep:
      type: object
      properties:
        fixture:
          type: integer
        season:
          type: integer
        round:
          type: integer
        opponent:
          type: integer
        rating:
          type: number
          format: double
          description: After the game.
      required:
      - fixture
      - opponent
      - rating
      - round
      - season
    Entrant:
      type: object
      description: |-
        A `team`, or a `position` in an earlier phase: overall, in a `group`, or by `rank` across
        groups. Or a `seed` in a `conference`.
      properties:
        team:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        phase:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          description: By default the phase before.
        group:
          type: string
          maxLength: 100
        position:
          type: integer
          maximum: 128
          minimum: 1
        rank:
          type: integer
          maximum: 32
          minimum: 1
        conference:
          type: string
          maxLength: 100
        seed:
          type: integer
          maximum: 128
          minimum: 1
    EntrantRequest:
      type: object
      description: |-
        A `team`, or a `position` in an earlier phase: overall, in a `group`, or by `rank` across
        groups. Or a `seed` in a `conference`.
      properties:
        team:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        phase:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          description: By default the phase before.
        group:
          type: string
          minLength: 1
          maxLength: 100
        position:
          type: integer
          maximum: 128
          minimum: 1
        rank:
          type: integer
          maximum: 32
          minimum: 1
        conference:
          type: string
          minLength: 1
          maxLength: 100
        seed:
          type: integer
          maximum: 128
          minimum: 1
    EntryEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - sheet.changed
          - withdrawal.made
          - withdrawal.undone
          type: string
          description: |-
            * `sheet.changed` - sheet.changed
            * `withdrawal.made` - withdrawal.made
            * `withdrawal.undone` - withdrawal.undone
          x-spec-enum-id: e61a62feed6ac08c
        data:
          $ref: '#/components/schemas/EntryEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    EntryEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        team:
          type: integer
          description: An id.
      required:
      - fixtures
      - team
    ErrorEntry:
      type: object
      properties:
        code:
          type: string
          description: A short name for the cause.
        detail:
          type: string
          description: A sentence to show to the user.
        attr:
          type: string
          nullable: true
          description: Such as `moves.3.discard`.
      required:
      - attr
      - code
      - detail
    ErrorResponse:
      type: object
      properties:
        type:
          enum:
          - validation_error
          - client_error
          - server_error
          type: string
          description: |-
            * `validation_error` - validation_error
            * `client_error` - client_error
            * `server_error` - server_error
          x-spec-enum-id: a236345986c6c06b
        errors:
          type: array
          items:
            $ref: '#/components/schemas/ErrorEntry'
      required:
      - errors
      - type
    Event:
      type: object
      properties:
        type:
          type: string
          description: Such as `goal`, `red_card` or `touchdown`.
        side:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
          nullable: true
        text:
          type: string
        cards:
          type: array
          items:
            type: string
        period:
          type: integer
          nullable: true
          description: The half, or the quarter.
        number:
          type: integer
          nullable: true
          description: The scorer's shirt.
      required:
      - cards
      - number
      - period
      - side
      - text
      - type
    Feed:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/FeedEvent'
          description: Oldest first.
        last:
          type: integer
          description: The `after` of your next request.
        more:
          type: boolean
          description: Whether to ask again at once.
        latest:
          type: integer
          description: The league's newest sequence.
        missed:
          type: boolean
          description: Events after `after` have expired, or a restore undid them.
            Read all again.
      required:
      - events
      - last
      - latest
      - missed
      - more
    FeedEvent:
      oneOf:
      - $ref: '#/components/schemas/PlainEvent'
      - $ref: '#/components/schemas/ResultEvent'
      - $ref: '#/components/schemas/TeamsEvent'
      - $ref: '#/components/schemas/EntryEvent'
      - $ref: '#/components/schemas/AdjustmentEvent'
      - $ref: '#/components/schemas/PhaseEvent'
      - $ref: '#/components/schemas/ClaimEvent'
      - $ref: '#/components/schemas/MatchEvent'
      - $ref: '#/components/schemas/MemberEvent'
      - $ref: '#/components/schemas/ManagerEvent'
      - $ref: '#/components/schemas/InvitationEvent'
      - $ref: '#/components/schemas/JoiningEvent'
      - $ref: '#/components/schemas/LinkEvent'
      - $ref: '#/components/schemas/WebhookEvent'
    FirstLeg:
      type: object
      description: What this game's home and away sides scored in the first leg. A
        fixture settles it.
      properties:
        home:
          type: integer
          maximum: 999
          minimum: 0
        away:
          type: integer
          maximum: 999
          minimum: 0
        away_goals:
          type: boolean
      required:
      - away
      - away_goals
      - home
    FirstLegRequest:
      type: object
      description: What this game's home and away sides scored in the first leg. A
        fixture settles it.
      properties:
        home:
          type: integer
          maximum: 999
          minimum: 0
        away:
          type: integer
          maximum: 999
          minimum: 0
        away_goals:
          type: boolean
      required:
      - away
      - away_goals
      - home
    Fixture:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
        home:
          type: integer
        away:
          type: integer
        home_name:
          type: string
          readOnly: true
        away_name:
          type: string
          readOnly: true
        phase:
          type: integer
          description: By default the first table.
        group:
          type: integer
          readOnly: true
          nullable: true
          description: Null in a bracket, or between groups.
        leg:
          type: integer
          readOnly: true
        heading:
          type: string
          readOnly: true
          description: Such as `Round 3` or `Final`.
        round:
          type: integer
          maximum: 100000
          minimum: 1
          description: A new round if unset.
        scheduled_at:
          type: string
          format: date-time
          nullable: true
        pitch:
          type: integer
          maximum: 64
          minimum: 1
          nullable: true
          description: The card table. A new time alone clears it.
        postponed:
          type: boolean
          readOnly: true
          description: It waits for a new date.
        stage:
          enum:
          - league
          - playoff
          type: string
          description: |-
            * `league` - league
            * `playoff` - playoff
          x-spec-enum-id: 5962fb2605189cc3
          readOnly: true
        status:
          enum:
          - scheduled
          - played
          - void
          type: string
          description: |-
            * `scheduled` - scheduled
            * `played` - played
            * `void` - void
          x-spec-enum-id: 5be76a86e8331304
          readOnly: true
        home_score:
          type: integer
          readOnly: true
          nullable: true
        away_score:
          type: integer
          readOnly: true
          nullable: true
        outcome:
          enum:
          - home
          - away
          - draw
          - both_lost
          - null
          type: string
          description: |-
            * `home` - home
            * `away` - away
            * `draw` - draw
            * `both_lost` - both_lost
          x-spec-enum-id: 6b43d518e94a267b
          readOnly: true
          nullable: true
        revision:
          type: integer
          readOnly: true
          description: The last step in its result's history, or 0.
        played_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - away
      - away_name
      - away_score
      - group
      - heading
      - home
      - home_name
      - home_score
      - id
      - leg
      - outcome
      - played_at
      - postponed
      - revision
      - season
      - stage
      - status
      - updated_at
    FixtureRequest:
      type: object
      properties:
        season:
          type: integer
        home:
          type: integer
        away:
          type: integer
        phase:
          type: integer
          description: By default the first table.
        round:
          type: integer
          maximum: 100000
          minimum: 1
          description: A new round if unset.
        scheduled_at:
          type: string
          format: date-time
          nullable: true
        pitch:
          type: integer
          maximum: 64
          minimum: 1
          nullable: true
          description: The card table. A new time alone clears it.
      required:
      - away
      - home
      - season
    Forecast:
      type: object
      properties:
        runs:
          type: integer
        seed:
          type: integer
        rows:
          type: array
          items:
            $ref: '#/components/schemas/ForecastRow'
      required:
      - rows
      - runs
      - seed
    ForecastRow:
      type: object
      properties:
        team:
          $ref: '#/components/schemas/Named'
        title:
          type: number
          format: double
          description: The chance of being the best team that has not withdrawn.
        positions:
          type: array
          items:
            type: number
            format: double
          description: First to last.
        expected_points:
          type: number
          format: double
        clinched:
          type: boolean
          description: Proved to finish first, alone.
        eliminated:
          type: boolean
          description: Proved unable even to share first place.
      required:
      - clinched
      - eliminated
      - expected_points
      - positions
      - team
      - title
    GameSimulationRequest:
      type: object
      properties:
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: A random one if unset.
        first_leg:
          $ref: '#/components/schemas/FirstLegRequest'
        neutral:
          type: boolean
          description: A fixture's phase settles it.
        house_rules:
          $ref: '#/components/schemas/HouseRulesRequest'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        ratings:
          $ref: '#/components/schemas/RatingPairRequest'
        favorite:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
          nullable: true
        home_strategy:
          enum:
          - standard
          - random
          type: string
          description: |-
            * `standard` - standard
            * `random` - random
          x-spec-enum-id: dbd752919056f9fe
          default: standard
        away_strategy:
          enum:
          - standard
          - random
          type: string
          description: |-
            * `standard` - standard
            * `random` - random
          x-spec-enum-id: dbd752919056f9fe
          default: standard
    GridironLogBody:
      type: object
      description: 'The whole game: every card turned and every call made, in order.'
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        first_leg:
          $ref: '#/components/schemas/FirstLeg'
        neutral:
          type: boolean
          description: A fixture's phase settles it.
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        ratings:
          $ref: '#/components/schemas/RatingPair'
        favorite:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
          nullable: true
        kind:
          enum:
          - gridiron_log
          type: string
          description: '* `gridiron_log` - gridiron_log'
          x-spec-enum-id: e33f1a9dafd04a3e
        log:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - kind
      - log
    GridironLogBodyRequest:
      type: object
      description: 'The whole game: every card turned and every call made, in order.'
      properties:
        teams:
          allOf:
          - $ref: '#/components/schemas/SeenTeamsRequest'
          writeOnly: true
          description: The ids that you saw. Other teams are a 409.
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        first_leg:
          $ref: '#/components/schemas/FirstLegRequest'
        neutral:
          type: boolean
          description: A fixture's phase settles it.
        house_rules:
          $ref: '#/components/schemas/HouseRulesRequest'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        ratings:
          $ref: '#/components/schemas/RatingPairRequest'
        favorite:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
          nullable: true
        kind:
          enum:
          - gridiron_log
          type: string
          description: '* `gridiron_log` - gridiron_log'
          x-spec-enum-id: e33f1a9dafd04a3e
        log:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - kind
      - log
    Group:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 100
        teams:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          description: Leave them all out to have the draw deal them.
          maxItems: 128
        conference:
          type: string
          nullable: true
          maxLength: 100
      required:
      - id
      - name
    GroupHonours:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Named'
      required:
      - id
      - name
      - winners
    GroupRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        teams:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          description: Leave them all out to have the draw deal them.
          maxItems: 128
        conference:
          type: string
          nullable: true
          maxLength: 100
      required:
      - name
    GroupStandings:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        rows:
          type: array
          items:
            $ref: '#/components/schemas/StandingsRow'
      required:
      - id
      - name
      - rows
    HeldRecord:
      type: object
      description: By whoever set it first.
      properties:
        value:
          type: integer
        equalled:
          type: integer
          description: How many times.
        team:
          $ref: '#/components/schemas/Named'
        player:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        opponent:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        season:
          $ref: '#/components/schemas/Named'
        fixture:
          type: integer
          nullable: true
          description: Of a run, its last game.
        first_fixture:
          type: integer
          nullable: true
          description: Of a run.
        goals_for:
          type: integer
          nullable: true
          description: The team's, in that game.
        goals_against:
          type: integer
          nullable: true
      required:
      - equalled
      - first_fixture
      - fixture
      - goals_against
      - goals_for
      - opponent
      - player
      - season
      - team
      - value
    Honours:
      type: object
      properties:
        season:
          $ref: '#/components/schemas/Named'
        finished:
          type: boolean
          description: Every phase of it.
        champion:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
          description: The winner of the season's `deciding_phase`.
        table_winner:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
          description: Null until the end, or if first is shared.
        table_winners:
          type: array
          items:
            $ref: '#/components/schemas/Named'
          description: Everyone in first place.
        playoff_champion:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        top_scorer:
          allOf:
          - $ref: '#/components/schemas/Scorer'
          nullable: true
          description: The first of `top_scorers`.
        top_scorers:
          type: array
          items:
            $ref: '#/components/schemas/Scorer'
          description: Everyone with the most goals.
        phases:
          type: array
          items:
            $ref: '#/components/schemas/PhaseHonours'
      required:
      - champion
      - finished
      - phases
      - playoff_champion
      - season
      - table_winner
      - table_winners
      - top_scorer
      - top_scorers
    HouseRules:
      type: object
      description: Each game has its own. Those that are left out keep their value.
      properties:
        four_of_a_kind_goals:
          type: integer
          maximum: 4
          minimum: 1
          description: 'Soccer: what four of a kind scores.'
        may_pass:
          type: boolean
          description: 'Soccer: a side may pass at any turn.'
        drives_per_quarter:
          type: integer
          maximum: 12
          minimum: 1
          description: 'Gridiron: each team''s drives a quarter.'
        home_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the home team has an extra drive.'
          maxItems: 4
        favorite_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the favorite has an extra drive.'
          maxItems: 4
        ratings_from:
          enum:
          - team
          - season
          type: string
          x-spec-enum-id: b1720e20c4f73f7b
          description: |-
            Gridiron: whose averages give the ratings. With season, scoring runs away: in one replay it rose from 29 points a team in week 1 to 43 in week 17.

            * `team` - team
            * `season` - season
        drives:
          type: array
          items:
            type: integer
            maximum: 12
            minimum: 1
          nullable: true
          description: 'Gridiron: four numbers, one for each quarter, in place of
            drives per quarter.'
          maxItems: 4
          minItems: 4
        coach:
          enum:
          - standard
          - conventional
          type: string
          x-spec-enum-id: f0ac20767ebe92ba
          description: |-
            Gridiron: how the engine calls. A conventional coach goes for it on fourth down only when behind in the fourth quarter.

            * `standard` - standard
            * `conventional` - conventional
        off_deck:
          enum:
          - shared
          - separate
          type: string
          x-spec-enum-id: 17646ce817126910
          description: |-
            Gridiron: with separate, returns, tries for two, fourth downs and gambles come from a second pack.

            * `shared` - shared
            * `separate` - separate
        league_overtime:
          type: boolean
          description: 'Gridiron: a level league game gets one period of overtime.'
        onside_takes_drive:
          type: boolean
          description: 'Gridiron: a recovered onside kick costs the opponent its next
            drive.'
    HouseRulesRequest:
      type: object
      description: Each game has its own. Those that are left out keep their value.
      properties:
        four_of_a_kind_goals:
          type: integer
          maximum: 4
          minimum: 1
          description: 'Soccer: what four of a kind scores.'
        may_pass:
          type: boolean
          description: 'Soccer: a side may pass at any turn.'
        drives_per_quarter:
          type: integer
          maximum: 12
          minimum: 1
          description: 'Gridiron: each team''s drives a quarter.'
        home_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the home team has an extra drive.'
          maxItems: 4
        favorite_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the favorite has an extra drive.'
          maxItems: 4
        ratings_from:
          enum:
          - team
          - season
          type: string
          x-spec-enum-id: b1720e20c4f73f7b
          description: |-
            Gridiron: whose averages give the ratings. With season, scoring runs away: in one replay it rose from 29 points a team in week 1 to 43 in week 17.

            * `team` - team
            * `season` - season
        drives:
          type: array
          items:
            type: integer
            maximum: 12
            minimum: 1
          nullable: true
          description: 'Gridiron: four numbers, one for each quarter, in place of
            drives per quarter.'
          maxItems: 4
          minItems: 4
        coach:
          enum:
          - standard
          - conventional
          type: string
          x-spec-enum-id: f0ac20767ebe92ba
          description: |-
            Gridiron: how the engine calls. A conventional coach goes for it on fourth down only when behind in the fourth quarter.

            * `standard` - standard
            * `conventional` - conventional
        off_deck:
          enum:
          - shared
          - separate
          type: string
          x-spec-enum-id: 17646ce817126910
          description: |-
            Gridiron: with separate, returns, tries for two, fourth downs and gambles come from a second pack.

            * `shared` - shared
            * `separate` - separate
        league_overtime:
          type: boolean
          description: 'Gridiron: a level league game gets one period of overtime.'
        onside_takes_drive:
          type: boolean
          description: 'Gridiron: a recovered onside kick costs the opponent its next
            drive.'
    ImportReport:
      type: object
      properties:
        id:
          type: integer
          nullable: true
          description: Null if nothing was stored.
        dry_run:
          type: boolean
        teams_created:
          type: integer
        fixtures_created:
          type: integer
        fixtures_updated:
          type: integer
          description: Given the row's round, date or venue.
        fixtures_rearranged:
          type: integer
          description: Not in the file, but given another round or host to fit it.
        results_recorded:
          type: integer
        unchanged:
          type: integer
          description: Rows that were stored already.
        stored:
          type: integer
          description: Rows that made or changed a fixture or a result.
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/LeftOut'
        not_chosen:
          type: integer
          description: Rows that `where` left out.
        rows:
          type: integer
          description: '`stored`, `unchanged`, `left_out` and `not_chosen` together.'
        read_from:
          type: string
        columns:
          type: array
          items:
            $ref: '#/components/schemas/Column'
        new_teams:
          type: array
          items:
            type: string
        warnings:
          type: array
          items:
            type: string
      required:
      - columns
      - dry_run
      - fixtures_created
      - fixtures_rearranged
      - fixtures_updated
      - id
      - left_out
      - new_teams
      - not_chosen
      - read_from
      - results_recorded
      - rows
      - stored
      - teams_created
      - unchanged
      - warnings
    Invitation:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: integer
          readOnly: true
        role:
          enum:
          - viewer
          - scorekeeper
          - organizer
          type: string
          description: |-
            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
            * `organizer` - organizer
          x-spec-enum-id: 8a179ad3fa39ed01
        team:
          type: integer
          nullable: true
          description: To manage.
        expires_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - expires_at
      - id
      - league
      - role
    InvitationEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - invitation.created
          - invitation.revoked
          type: string
          description: |-
            * `invitation.created` - invitation.created
            * `invitation.revoked` - invitation.revoked
          x-spec-enum-id: 87db08750594b532
        data:
          $ref: '#/components/schemas/InvitationEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    InvitationEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        invitation:
          type: integer
          description: An id.
      required:
      - fixtures
      - invitation
    InvitationRequest:
      type: object
      properties:
        role:
          enum:
          - viewer
          - scorekeeper
          - organizer
          type: string
          description: |-
            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
            * `organizer` - organizer
          x-spec-enum-id: 8a179ad3fa39ed01
        team:
          type: integer
          nullable: true
          description: To manage.
      required:
      - role
    JoiningEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - invitation.accepted
          type: string
          description: '* `invitation.accepted` - invitation.accepted'
          x-spec-enum-id: 0e0c3450969b81dc
        data:
          $ref: '#/components/schemas/JoiningEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    JoiningEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        invitation:
          type: integer
          description: An id.
        member:
          type: integer
          description: An id.
      required:
      - fixtures
      - invitation
      - member
    KnockoutGame:
      type: object
      properties:
        fixture:
          type: integer
        round:
          type: integer
        opponent:
          $ref: '#/components/schemas/Named'
        venue:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        goals:
          type: integer
        opposition_goals:
          type: integer
        unassigned_goals:
          type: integer
          description: Those that no player is credited with.
        tie:
          type: string
          description: Such as `Semi-final, second leg`.
      required:
      - fixture
      - goals
      - opponent
      - opposition_goals
      - round
      - tie
      - unassigned_goals
      - venue
    KnockoutGameRequest:
      type: object
      properties:
        fixture:
          type: integer
        round:
          type: integer
        opponent:
          $ref: '#/components/schemas/NamedRequest'
        venue:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        goals:
          type: integer
        opposition_goals:
          type: integer
        unassigned_goals:
          type: integer
          description: Those that no player is credited with.
        tie:
          type: string
          minLength: 1
          description: Such as `Semi-final, second leg`.
      required:
      - fixture
      - goals
      - opponent
      - opposition_goals
      - round
      - tie
      - unassigned_goals
      - venue
    KnockoutSheet:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/KnockoutGame'
        squad:
          type: array
          items:
            $ref: '#/components/schemas/SheetPlayer'
        total_goals:
          type: integer
        opposition_goals:
          type: integer
      required:
      - games
      - opposition_goals
      - squad
      - total_goals
    KnockoutSheetRequest:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/KnockoutGameRequest'
        squad:
          type: array
          items:
            $ref: '#/components/schemas/SheetPlayerRequest'
        total_goals:
          type: integer
        opposition_goals:
          type: integer
      required:
      - games
      - opposition_goals
      - squad
      - total_goals
    Leader:
      type: object
      properties:
        figure:
          type: string
        value:
          type: integer
          description: The most, or for `goals_against` the fewest.
        teams:
          type: array
          items:
            $ref: '#/components/schemas/Named'
      required:
      - figure
      - teams
      - value
    League:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 100
        game:
          enum:
          - soccer
          - gridiron
          type: string
          x-spec-enum-id: 148258a020040fd2
          description: |-
            Fixed once set.

            * `soccer` - soccer
            * `gridiron` - gridiron
        visibility:
          enum:
          - private
          - public
          type: string
          description: |-
            * `private` - Private
            * `public` - Public
          x-spec-enum-id: 076d8e197dd30156
        time_zone:
          type: string
          description: An IANA name. UTC if unset.
          maxLength: 64
      required:
      - game
      - id
      - name
    LeagueRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        game:
          enum:
          - soccer
          - gridiron
          type: string
          x-spec-enum-id: 148258a020040fd2
          description: |-
            Fixed once set.

            * `soccer` - soccer
            * `gridiron` - gridiron
        visibility:
          enum:
          - private
          - public
          type: string
          description: |-
            * `private` - Private
            * `public` - Public
          x-spec-enum-id: 076d8e197dd30156
        time_zone:
          type: string
          minLength: 1
          description: An IANA name. UTC if unset.
          maxLength: 64
      required:
      - game
      - name
    LeftOut:
      type: object
      properties:
        row:
          type: integer
        reason:
          type: string
      required:
      - reason
      - row
    LegalMove:
      type: object
      properties:
        type:
          type: string
          description: '`substitute`, `defend`, `pass`, `penalty_taker`, `turn_card`,
            a gridiron call, or `no_call`.'
          maxLength: 20
        discard:
          type: string
          maxLength: 4
        pair:
          type: array
          items:
            type: string
            maxLength: 4
          maxItems: 2
        target:
          type: string
          maxLength: 4
        number:
          type: integer
          description: The penalty taker's shirt.
      required:
      - type
    LegalMoveRequest:
      type: object
      properties:
        type:
          type: string
          minLength: 1
          description: '`substitute`, `defend`, `pass`, `penalty_taker`, `turn_card`,
            a gridiron call, or `no_call`.'
          maxLength: 20
        discard:
          type: string
          minLength: 1
          maxLength: 4
        pair:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 4
          maxItems: 2
        target:
          type: string
          minLength: 1
          maxLength: 4
        number:
          type: integer
          description: The penalty taker's shirt.
      required:
      - type
    Link:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        team:
          type: integer
          readOnly: true
          nullable: true
        label:
          type: string
          description: Shown in a result's history.
          maxLength: 100
        created_at:
          type: string
          format: date-time
          readOnly: true
        made_by:
          type: string
          readOnly: true
          nullable: true
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: By default it never does.
        season:
          type: integer
          readOnly: true
        role:
          enum:
          - viewer
          - scorekeeper
          type: string
          x-spec-enum-id: 5ac52e8f2bad830f
          description: |-
            `scorekeeper` if unset.

            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
        picks_team:
          type: boolean
          description: 'With `viewer`: whoever opens it chooses a team to manage.'
      required:
      - created_at
      - id
      - made_by
      - season
      - team
    LinkEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - link.created
          - link.revoked
          type: string
          description: |-
            * `link.created` - link.created
            * `link.revoked` - link.revoked
          x-spec-enum-id: da2bcad9b51031f5
        data:
          $ref: '#/components/schemas/LinkEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    LinkEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        link:
          type: integer
          description: An id.
      required:
      - fixtures
      - link
    LinkRequest:
      type: object
      properties:
        label:
          type: string
          description: Shown in a result's history.
          maxLength: 100
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: By default it never does.
        role:
          enum:
          - viewer
          - scorekeeper
          type: string
          x-spec-enum-id: 5ac52e8f2bad830f
          description: |-
            `scorekeeper` if unset.

            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
        picks_team:
          type: boolean
          description: 'With `viewer`: whoever opens it chooses a team to manage.'
    LoginRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        password:
          type: string
          writeOnly: true
          minLength: 1
          maxLength: 1000
        name:
          type: string
          description: For the token.
          maxLength: 100
      required:
      - password
      - username
    Luck:
      type: object
      properties:
        games:
          type: integer
          description: Those whose deal is known.
        dealt:
          type: integer
          description: The goals in the hands as dealt.
        expected:
          type: number
          format: double
          description: 4.08 for each of those games.
        added:
          type: integer
          description: In the second half.
      required:
      - added
      - dealt
      - expected
      - games
    Manager:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        team:
          type: integer
          readOnly: true
        username:
          type: string
          maxLength: 100
      required:
      - id
      - team
      - username
    ManagerEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - manager.appointed
          - manager.removed
          type: string
          description: |-
            * `manager.appointed` - manager.appointed
            * `manager.removed` - manager.removed
          x-spec-enum-id: bdd2512b7ee7aa29
        data:
          $ref: '#/components/schemas/ManagerEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    ManagerEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        member:
          type: integer
          description: An id.
        team:
          type: integer
          description: An id.
      required:
      - fixtures
      - member
      - team
    ManagerRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
      required:
      - username
    Match:
      type: object
      properties:
        id:
          type: integer
        game:
          type: string
        fixture:
          type: integer
          nullable: true
        home:
          enum:
          - person
          - engine
          type: string
          description: |-
            * `person` - person
            * `engine` - engine
          x-spec-enum-id: 31a3c01fcc2cdee1
        away:
          enum:
          - person
          - engine
          type: string
          description: |-
            * `person` - person
            * `engine` - engine
          x-spec-enum-id: 31a3c01fcc2cdee1
        status:
          enum:
          - playing
          - finished
          - abandoned
          type: string
          description: |-
            * `playing` - playing
            * `finished` - finished
            * `abandoned` - abandoned
          x-spec-enum-id: 3d5cfdfb16524cde
        ply:
          type: integer
          description: How many moves have been made.
        commitment:
          type: string
          description: The SHA-256 of `reveal`, in hex.
        reveal:
          type: string
          nullable: true
          description: 'At the end: the salt and the shuffle.'
        seats:
          allOf:
          - $ref: '#/components/schemas/Seats'
          description: Only in the answer that starts it.
        turn:
          allOf:
          - $ref: '#/components/schemas/Turn'
          nullable: true
        result:
          allOf:
          - $ref: '#/components/schemas/Result'
          description: The game so far.
      required:
      - away
      - commitment
      - fixture
      - game
      - home
      - id
      - ply
      - result
      - reveal
      - status
      - turn
    MatchEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - match.started
          - match.abandoned
          type: string
          description: |-
            * `match.started` - match.started
            * `match.abandoned` - match.abandoned
          x-spec-enum-id: 6ae85271c9684c15
        data:
          $ref: '#/components/schemas/MatchEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    MatchEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        match:
          type: integer
          description: An id.
      required:
      - fixtures
      - match
    MatchMoveRequest:
      type: object
      properties:
        ply:
          type: integer
          minimum: 0
          description: The match's `ply` when you chose this move.
        move:
          $ref: '#/components/schemas/LegalMoveRequest'
      required:
      - move
      - ply
    Me:
      type: object
      properties:
        id:
          type: integer
        username:
          type: string
        is_admin:
          type: boolean
        memberships:
          type: array
          items:
            $ref: '#/components/schemas/Membership'
        teams:
          type: array
          items:
            type: integer
          description: That you manage.
      required:
      - id
      - is_admin
      - memberships
      - teams
      - username
    Member:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: integer
          readOnly: true
        username:
          type: string
          maxLength: 100
        role:
          enum:
          - viewer
          - scorekeeper
          - organizer
          type: string
          description: |-
            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
            * `organizer` - organizer
          x-spec-enum-id: 8a179ad3fa39ed01
      required:
      - id
      - league
      - role
      - username
    MemberEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - member.added
          - member.changed
          - member.removed
          type: string
          description: |-
            * `member.added` - member.added
            * `member.changed` - member.changed
            * `member.removed` - member.removed
          x-spec-enum-id: aa50e84615f647d7
        data:
          $ref: '#/components/schemas/MemberEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    MemberEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        member:
          type: integer
          description: An id.
      required:
      - fixtures
      - member
    MemberRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        role:
          enum:
          - viewer
          - scorekeeper
          - organizer
          type: string
          description: |-
            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
            * `organizer` - organizer
          x-spec-enum-id: 8a179ad3fa39ed01
      required:
      - role
      - username
    Membership:
      type: object
      properties:
        id:
          type: integer
        league:
          type: integer
        role:
          enum:
          - viewer
          - scorekeeper
          - organizer
          type: string
          description: |-
            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
            * `organizer` - organizer
          x-spec-enum-id: 8a179ad3fa39ed01
      required:
      - id
      - league
      - role
    Move:
      oneOf:
      - $ref: '#/components/schemas/SubstituteMove'
      - $ref: '#/components/schemas/DefendMove'
      - $ref: '#/components/schemas/PassMove'
      discriminator:
        propertyName: type
        mapping:
          substitute: '#/components/schemas/SubstituteMove'
          defend: '#/components/schemas/DefendMove'
          pass: '#/components/schemas/PassMove'
    MoveRequest:
      oneOf:
      - $ref: '#/components/schemas/SubstituteMoveRequest'
      - $ref: '#/components/schemas/DefendMoveRequest'
      - $ref: '#/components/schemas/PassMoveRequest'
      discriminator:
        propertyName: type
        mapping:
          substitute: '#/components/schemas/SubstituteMoveRequest'
          defend: '#/components/schemas/DefendMoveRequest'
          pass: '#/components/schemas/PassMoveRequest'
    Named:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
      required:
      - id
      - name
    NamedRequest:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
          minLength: 1
      required:
      - id
      - name
    NewInvitation:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: integer
          readOnly: true
        role:
          enum:
          - viewer
          - scorekeeper
          - organizer
          type: string
          description: |-
            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
            * `organizer` - organizer
          x-spec-enum-id: 8a179ad3fa39ed01
        team:
          type: integer
          nullable: true
          description: To manage.
        expires_at:
          type: string
          format: date-time
          readOnly: true
        token:
          type: string
          description: For `auth/accept/`. Shown this once.
        url:
          type: string
          description: Accepts it in a browser.
      required:
      - expires_at
      - id
      - league
      - role
      - token
      - url
    NewLink:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        team:
          type: integer
          readOnly: true
          nullable: true
        label:
          type: string
          description: Shown in a result's history.
          maxLength: 100
        created_at:
          type: string
          format: date-time
          readOnly: true
        made_by:
          type: string
          readOnly: true
          nullable: true
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: By default it never does.
        season:
          type: integer
          readOnly: true
        role:
          enum:
          - viewer
          - scorekeeper
          type: string
          x-spec-enum-id: 5ac52e8f2bad830f
          description: |-
            `scorekeeper` if unset.

            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
        picks_team:
          type: boolean
          description: 'With `viewer`: whoever opens it chooses a team to manage.'
        token:
          type: string
          description: A bearer token. Shown this once.
        url:
          type: string
          description: Opens the pages in a browser.
        calendar_url:
          type: string
          description: For a read-only link. A calendar app can subscribe to it.
      required:
      - created_at
      - id
      - made_by
      - season
      - team
      - token
      - url
    NewMatchRequest:
      type: object
      properties:
        fixture:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        teams:
          allOf:
          - $ref: '#/components/schemas/SeenTeamsRequest'
          description: The fixture's, as you saw them.
        game:
          enum:
          - soccer
          - gridiron
          type: string
          x-spec-enum-id: 148258a020040fd2
          description: |-
            For a friendly.

            * `soccer` - soccer
            * `gridiron` - gridiron
        house_rules:
          $ref: '#/components/schemas/HouseRulesRequest'
        ratings:
          $ref: '#/components/schemas/RatingPairRequest'
        needs_winner:
          type: boolean
        home:
          enum:
          - person
          - engine
          type: string
          description: |-
            * `person` - person
            * `engine` - engine
          x-spec-enum-id: 31a3c01fcc2cdee1
          default: person
        away:
          enum:
          - person
          - engine
          type: string
          description: |-
            * `person` - person
            * `engine` - engine
          x-spec-enum-id: 31a3c01fcc2cdee1
          default: person
        choose_takers:
          type: boolean
          default: false
          description: 'Soccer: a person gets a turn to name the taker of each penalty.'
    NewReplayRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: Of the new league.
          maxLength: 100
        table:
          type: string
          minLength: 1
          description: Each line has a team, its points scored and allowed, and any
            division.
          maxLength: 1048576
        season:
          type: integer
          description: Or take this season's averages, divisions and fixtures.
        schedule:
          enum:
          - everyone
          - divisions
          type: string
          description: |-
            * `everyone` - Everyone plays everyone once
            * `divisions` - Division rivals play each other twice
          x-spec-enum-id: 9274457d964ab49d
        coach:
          enum:
          - standard
          - conventional
          type: string
          x-spec-enum-id: f0ac20767ebe92ba
          description: |-
            `conventional` if unset.

            * `standard` - standard
            * `conventional` - conventional
        own_team:
          type: string
          minLength: 1
          description: You become its manager.
          maxLength: 100
        playoffs:
          type: integer
          maximum: 128
          minimum: 2
          description: Seeds in each conference, or in all if there are none.
        dry_run:
          type: boolean
          description: Answer the teams as read, and store nothing.
      required:
      - name
    NewTeamLink:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        team:
          type: integer
          readOnly: true
          nullable: true
        label:
          type: string
          description: Shown in a result's history.
          maxLength: 100
        created_at:
          type: string
          format: date-time
          readOnly: true
        made_by:
          type: string
          readOnly: true
          nullable: true
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: By default it never does.
        token:
          type: string
          description: A bearer token. Shown this once.
        url:
          type: string
          description: Opens the pages in a browser.
      required:
      - created_at
      - id
      - made_by
      - team
      - token
      - url
    NewWebhook:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: integer
          readOnly: true
        url:
          type: string
          description: A public address.
          maxLength: 2000
        types:
          type: array
          items:
            enum:
            - league.created
            - league.changed
            - member.added
            - member.changed
            - member.removed
            - manager.appointed
            - manager.removed
            - invitation.created
            - invitation.accepted
            - invitation.revoked
            - link.created
            - link.revoked
            - team.created
            - team.changed
            - team.deleted
            - team.restored
            - season.restored
            - trash.erased
            - squad.changed
            - season.created
            - season.changed
            - season.deleted
            - season.simulated
            - simulation.undone
            - season.imported
            - import.undone
            - sheet.changed
            - adjustment.made
            - adjustment.undone
            - withdrawal.made
            - withdrawal.undone
            - phase.created
            - phase.changed
            - phase.finished
            - phase.deleted
            - fixtures.created
            - fixtures.changed
            - fixtures.deleted
            - result.recorded
            - result.corrected
            - result.deleted
            - result.moved
            - result.set_aside
            - claim.made
            - claim.disputed
            - claim.settled
            - match.started
            - match.abandoned
            - walkovers.given
            - webhook.created
            - webhook.changed
            - webhook.tested
            - webhook.deleted
            type: string
            description: |-
              * `league.created` - league.created
              * `league.changed` - league.changed
              * `member.added` - member.added
              * `member.changed` - member.changed
              * `member.removed` - member.removed
              * `manager.appointed` - manager.appointed
              * `manager.removed` - manager.removed
              * `invitation.created` - invitation.created
              * `invitation.accepted` - invitation.accepted
              * `invitation.revoked` - invitation.revoked
              * `link.created` - link.created
              * `link.revoked` - link.revoked
              * `team.created` - team.created
              * `team.changed` - team.changed
              * `team.deleted` - team.deleted
              * `team.restored` - team.restored
              * `season.restored` - season.restored
              * `trash.erased` - trash.erased
              * `squad.changed` - squad.changed
              * `season.created` - season.created
              * `season.changed` - season.changed
              * `season.deleted` - season.deleted
              * `season.simulated` - season.simulated
              * `simulation.undone` - simulation.undone
              * `season.imported` - season.imported
              * `import.undone` - import.undone
              * `sheet.changed` - sheet.changed
              * `adjustment.made` - adjustment.made
              * `adjustment.undone` - adjustment.undone
              * `withdrawal.made` - withdrawal.made
              * `withdrawal.undone` - withdrawal.undone
              * `phase.created` - phase.created
              * `phase.changed` - phase.changed
              * `phase.finished` - phase.finished
              * `phase.deleted` - phase.deleted
              * `fixtures.created` - fixtures.created
              * `fixtures.changed` - fixtures.changed
              * `fixtures.deleted` - fixtures.deleted
              * `result.recorded` - result.recorded
              * `result.corrected` - result.corrected
              * `result.deleted` - result.deleted
              * `result.moved` - result.moved
              * `result.set_aside` - result.set_aside
              * `claim.made` - claim.made
              * `claim.disputed` - claim.disputed
              * `claim.settled` - claim.settled
              * `match.started` - match.started
              * `match.abandoned` - match.abandoned
              * `walkovers.given` - walkovers.given
              * `webhook.created` - webhook.created
              * `webhook.changed` - webhook.changed
              * `webhook.tested` - webhook.tested
              * `webhook.deleted` - webhook.deleted
            x-spec-enum-id: a19a55bdc11cd751
          description: By default all, or for a chat all that a viewer may see.
          maxItems: 53
        format:
          enum:
          - standard
          - slack
          - discord
          type: string
          x-spec-enum-id: ee8f27de36e580a4
          description: |-
            `standard` is the signed event. `slack` and `discord` post its sentence.

            * `standard` - standard
            * `slack` - slack
            * `discord` - discord
        active:
          type: boolean
          description: False pauses it.
        paused_because:
          type: string
          readOnly: true
          description: If the server paused it.
        secret:
          type: string
          description: For checking signatures. Shown this once.
      required:
      - id
      - league
      - paused_because
      - secret
      - url
    Next:
      type: object
      properties:
        side:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        prompt:
          type: string
        legal:
          type: array
          items:
            $ref: '#/components/schemas/Offer'
        turn_card:
          type: boolean
          description: Whether a card can be the next entry.
      required:
      - legal
      - prompt
      - side
      - turn_card
    NextSeasonRequest:
      type: object
      properties:
        start:
          type: string
          format: date-time
          description: Schedules the games from this time.
        pitches:
          type: integer
          maximum: 64
          minimum: 1
          description: Card tables; 1 if unset.
        name:
          type: string
          minLength: 1
          maxLength: 100
      required:
      - name
    NightRequest:
      type: object
      properties:
        start:
          type: string
          format: date-time
          description: Schedules the games from this time.
        pitches:
          type: integer
          maximum: 64
          minimum: 1
          description: Card tables; 1 if unset.
        game:
          enum:
          - soccer
          - gridiron
          type: string
          description: |-
            * `soccer` - soccer
            * `gridiron` - gridiron
          x-spec-enum-id: 148258a020040fd2
        teams:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 128
          minItems: 2
        name:
          type: string
          minLength: 1
          description: The league's.
          maxLength: 100
        preset:
          enum:
          - league
          - cup
          - groups_and_knockout
          - swiss
          - double_elimination
          - divisions
          - ladder
          - none
          type: string
          description: |-
            * `league` - league
            * `cup` - cup
            * `groups_and_knockout` - groups_and_knockout
            * `swiss` - swiss
            * `double_elimination` - double_elimination
            * `divisions` - divisions
            * `ladder` - ladder
            * `none` - none
          x-spec-enum-id: e633785d329a20df
        legs:
          type: integer
          maximum: 4
          minimum: 1
        confirmation:
          enum:
          - none
          - opponent
          type: string
          x-spec-enum-id: ce7e79845546bafe
          description: |-
            With `opponent`, the link picks a team.

            * `none` - none
            * `opponent` - opponent
        time_zone:
          type: string
          minLength: 1
          maxLength: 64
      required:
      - game
      - teams
    Odds:
      type: object
      properties:
        runs:
          type: integer
        seed:
          type: integer
        rows:
          type: array
          items:
            $ref: '#/components/schemas/OddsRow'
          description: The likeliest champion first.
      required:
      - rows
      - runs
      - seed
    OddsRow:
      type: object
      properties:
        team:
          $ref: '#/components/schemas/Named'
        champion:
          type: number
          format: double
        promoted:
          type: number
          format: double
        relegated:
          type: number
          format: double
        phases:
          type: array
          items:
            $ref: '#/components/schemas/PhaseOdds'
        if_home:
          type: number
          format: double
          description: Null if no run had that outcome.
        if_draw:
          type: number
          format: double
        if_away:
          type: number
          format: double
      required:
      - champion
      - phases
      - promoted
      - relegated
      - team
    Offer:
      type: object
      description: A move or a call that is open. A substitution still needs its `draw`.
      properties:
        type:
          type: string
        side:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        discard:
          type: string
        pair:
          type: array
          items:
            type: string
        target:
          type: string
      required:
      - type
    OpenGameRequest:
      type: object
      properties:
        home:
          type: integer
        away:
          type: integer
        result:
          $ref: '#/components/schemas/ResultBodyRequest'
      required:
      - away
      - home
    OwnPasswordRequest:
      type: object
      properties:
        password:
          type: string
          writeOnly: true
          minLength: 1
          maxLength: 1000
      required:
      - password
    PaginatedAdjustmentList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
    PaginatedBriefResultList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/BriefResult'
    PaginatedClaimList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Claim'
    PaginatedDeliveryList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
    PaginatedFixtureList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Fixture'
    PaginatedHonoursList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Honours'
    PaginatedInvitationList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
    PaginatedLeagueList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/League'
    PaginatedLinkList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Link'
    PaginatedManagerList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Manager'
    PaginatedMemberList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
    PaginatedPastImportList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/PastImport'
    PaginatedPhaseList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Phase'
    PaginatedPlayerList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Player'
    PaginatedProblemList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Problem'
    PaginatedRevisionList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Revision'
    PaginatedScorerList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Scorer'
    PaginatedSeasonList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Season'
    PaginatedTeamLinkList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/TeamLink'
    PaginatedTeamList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Team'
    PaginatedTrashItemList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/TrashItem'
    PaginatedUserList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/User'
    PaginatedWebhookList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
    PaginatedWithdrawalList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
          example: 1
        next:
          type: string
          nullable: true
          example: null
        previous:
          type: string
          nullable: true
          example: null
        results:
          type: array
          items:
            $ref: '#/components/schemas/Withdrawal'
    PassMove:
      type: object
      properties:
        type:
          enum:
          - pass
          type: string
          description: '* `pass` - pass'
          x-spec-enum-id: 3fc272cbeb68b95c
      required:
      - type
    PassMoveRequest:
      type: object
      properties:
        type:
          enum:
          - pass
          type: string
          description: '* `pass` - pass'
          x-spec-enum-id: 3fc272cbeb68b95c
      required:
      - type
    PasswordChangeRequest:
      type: object
      properties:
        old_password:
          type: string
          writeOnly: true
          minLength: 1
          maxLength: 1000
        new_password:
          type: string
          writeOnly: true
          minLength: 1
          maxLength: 1000
      required:
      - new_password
      - old_password
    PastImport:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        phase:
          type: integer
          readOnly: true
        made_by:
          type: string
          readOnly: true
        made_at:
          type: string
          format: date-time
          readOnly: true
        fixtures_created:
          type: integer
          readOnly: true
        fixtures_updated:
          type: integer
          readOnly: true
        results_recorded:
          type: integer
          readOnly: true
      required:
      - fixtures_created
      - fixtures_updated
      - id
      - made_at
      - made_by
      - phase
      - results_recorded
      - season
    PatchedFixtureRequest:
      type: object
      properties:
        season:
          type: integer
        home:
          type: integer
        away:
          type: integer
        phase:
          type: integer
          description: By default the first table.
        round:
          type: integer
          maximum: 100000
          minimum: 1
          description: A new round if unset.
        scheduled_at:
          type: string
          format: date-time
          nullable: true
        pitch:
          type: integer
          maximum: 64
          minimum: 1
          nullable: true
          description: The card table. A new time alone clears it.
    PatchedHouseRulesRequest:
      type: object
      description: Each game has its own. Those that are left out keep their value.
      properties:
        four_of_a_kind_goals:
          type: integer
          maximum: 4
          minimum: 1
          description: 'Soccer: what four of a kind scores.'
        may_pass:
          type: boolean
          description: 'Soccer: a side may pass at any turn.'
        drives_per_quarter:
          type: integer
          maximum: 12
          minimum: 1
          description: 'Gridiron: each team''s drives a quarter.'
        home_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the home team has an extra drive.'
          maxItems: 4
        favorite_extra_quarters:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 1
          description: 'Gridiron: when the favorite has an extra drive.'
          maxItems: 4
        ratings_from:
          enum:
          - team
          - season
          type: string
          x-spec-enum-id: b1720e20c4f73f7b
          description: |-
            Gridiron: whose averages give the ratings. With season, scoring runs away: in one replay it rose from 29 points a team in week 1 to 43 in week 17.

            * `team` - team
            * `season` - season
        drives:
          type: array
          items:
            type: integer
            maximum: 12
            minimum: 1
          nullable: true
          description: 'Gridiron: four numbers, one for each quarter, in place of
            drives per quarter.'
          maxItems: 4
          minItems: 4
        coach:
          enum:
          - standard
          - conventional
          type: string
          x-spec-enum-id: f0ac20767ebe92ba
          description: |-
            Gridiron: how the engine calls. A conventional coach goes for it on fourth down only when behind in the fourth quarter.

            * `standard` - standard
            * `conventional` - conventional
        off_deck:
          enum:
          - shared
          - separate
          type: string
          x-spec-enum-id: 17646ce817126910
          description: |-
            Gridiron: with separate, returns, tries for two, fourth downs and gambles come from a second pack.

            * `shared` - shared
            * `separate` - separate
        league_overtime:
          type: boolean
          description: 'Gridiron: a level league game gets one period of overtime.'
        onside_takes_drive:
          type: boolean
          description: 'Gridiron: a recovered onside kick costs the opponent its next
            drive.'
    PatchedLeagueRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        game:
          enum:
          - soccer
          - gridiron
          type: string
          x-spec-enum-id: 148258a020040fd2
          description: |-
            Fixed once set.

            * `soccer` - soccer
            * `gridiron` - gridiron
        visibility:
          enum:
          - private
          - public
          type: string
          description: |-
            * `private` - Private
            * `public` - Public
          x-spec-enum-id: 076d8e197dd30156
        time_zone:
          type: string
          minLength: 1
          description: An IANA name. UTC if unset.
          maxLength: 64
    PatchedMemberRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        role:
          enum:
          - viewer
          - scorekeeper
          - organizer
          type: string
          description: |-
            * `viewer` - viewer
            * `scorekeeper` - scorekeeper
            * `organizer` - organizer
          x-spec-enum-id: 8a179ad3fa39ed01
    PatchedPhaseRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        format:
          enum:
          - double_elimination
          - knockout
          - open
          - round_robin
          - swiss
          type: string
          description: |-
            * `double_elimination` - double_elimination
            * `knockout` - knockout
            * `open` - open
            * `round_robin` - round_robin
            * `swiss` - swiss
          x-spec-enum-id: 9e443512fc2c640f
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/EntrantRequest'
          nullable: true
          description: Best seed first. By default the season's teams.
          maxItems: 128
        draw:
          enum:
          - seeded
          - random
          - as_listed
          type: string
          description: |-
            * `seeded` - seeded
            * `random` - random
            * `as_listed` - as_listed
          x-spec-enum-id: a2c23ae9044e8cc3
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: For a random draw.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/GroupRequest'
          maxItems: 32
        group_count:
          type: integer
          maximum: 32
          minimum: 1
        legs:
          type: integer
          maximum: 4
          minimum: 1
          nullable: true
          description: In a round robin, by default the season's.
        final_legs:
          type: integer
          maximum: 2
          minimum: 1
        away_goals:
          type: boolean
        third_place:
          type: boolean
        grand_final_reset:
          type: boolean
          description: The unbeaten finalist must lose twice.
        rounds:
          type: integer
          maximum: 64
          minimum: 1
          nullable: true
          description: Swiss.
        points:
          allOf:
          - $ref: '#/components/schemas/PointsRequest'
          nullable: true
        tiebreakers:
          type: array
          items:
            enum:
            - goal_difference
            - goals_for
            - wins
            - away_goals_for
            - head_to_head_points
            - head_to_head_goal_difference
            - head_to_head_goals_for
            - goals_against
            - group_points
            - opponents_points
            type: string
            description: |-
              * `goal_difference` - goal_difference
              * `goals_for` - goals_for
              * `wins` - wins
              * `away_goals_for` - away_goals_for
              * `head_to_head_points` - head_to_head_points
              * `head_to_head_goal_difference` - head_to_head_goal_difference
              * `head_to_head_goals_for` - head_to_head_goals_for
              * `goals_against` - goals_against
              * `group_points` - group_points
              * `opponents_points` - opponents_points
            x-spec-enum-id: 979f98cc100ee249
          nullable: true
          maxItems: 10
        lots:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          description: In the order drawn. It settles what every tie-breaker leaves
            level.
          maxItems: 128
        promotion:
          type: integer
          maximum: 64
          minimum: 0
          description: How many go up and down between groups.
        neutral:
          type: boolean
          description: No home advantage.
        custom_schedule:
          type: boolean
          description: Its fixtures are all its games, though not everyone meets.
        ended:
          type: boolean
          description: It gets no more games, so the feed can announce its winner.
        rank_by:
          enum:
          - points
          - points_per_game
          - elo
          - nfl
          type: string
          description: |-
            * `points` - points
            * `points_per_game` - points_per_game
            * `elo` - elo
            * `nfl` - nfl
          x-spec-enum-id: b6aff10835348fd9
        min_games:
          type: integer
          maximum: 20000
          minimum: 0
          description: A team with fewer is provisional, and ranks last.
        best_of:
          enum:
          - 1
          - 3
          - 5
          - 7
          type: integer
          x-spec-enum-id: ae9dd4deba804092
          description: |-
            Games in a series.

            * `1` - 1
            * `3` - 3
            * `5` - 5
            * `7` - 7
        final_best_of:
          enum:
          - 1
          - 3
          - 5
          - 7
          - null
          type: integer
          x-spec-enum-id: ae9dd4deba804092
          nullable: true
          description: |-
            By default `best_of`.

            * `1` - 1
            * `3` - 3
            * `5` - 5
            * `7` - 7
        level_tie:
          enum:
          - play_on
          - better_seed
          type: string
          description: |-
            * `play_on` - play_on
            * `better_seed` - better_seed
          x-spec-enum-id: ac6f2fd2b41d9dc2
        reseed:
          type: boolean
          description: After each round, the best seed left meets the worst.
        plays_for:
          type: string
          nullable: true
          minLength: 1
          description: The division that its winner is in next season.
          maxLength: 100
        round_dates:
          type: array
          items:
            type: string
            format: date
          description: A date for each round, from the first.
          maxItems: 366
    PatchedPlayerRequest:
      type: object
      properties:
        team:
          type: integer
        number:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Null for a former player.
        name:
          type: string
          minLength: 1
          maxLength: 100
        position:
          type: string
          maxLength: 100
    PatchedSeasonRequest:
      type: object
      properties:
        league:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 100
        teams:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 128
        legs:
          type: integer
          maximum: 4
          minimum: 1
        points:
          $ref: '#/components/schemas/PointsRequest'
        tiebreakers:
          type: array
          items:
            enum:
            - goal_difference
            - goals_for
            - wins
            - away_goals_for
            - head_to_head_points
            - head_to_head_goal_difference
            - head_to_head_goals_for
            - goals_against
            - group_points
            - opponents_points
            type: string
            description: |-
              * `goal_difference` - goal_difference
              * `goals_for` - goals_for
              * `wins` - wins
              * `away_goals_for` - away_goals_for
              * `head_to_head_points` - head_to_head_points
              * `head_to_head_goal_difference` - head_to_head_goal_difference
              * `head_to_head_goals_for` - head_to_head_goals_for
              * `goals_against` - goals_against
              * `group_points` - group_points
              * `opponents_points` - opponents_points
            x-spec-enum-id: 979f98cc100ee249
          maxItems: 10
        preset:
          enum:
          - league
          - cup
          - groups_and_knockout
          - swiss
          - double_elimination
          - divisions
          - ladder
          - none
          type: string
          x-spec-enum-id: e633785d329a20df
          writeOnly: true
          description: |-
            The phases of a new season.

            * `league` - league
            * `cup` - cup
            * `groups_and_knockout` - groups_and_knockout
            * `swiss` - swiss
            * `double_elimination` - double_elimination
            * `divisions` - divisions
            * `ladder` - ladder
            * `none` - none
        confirmation:
          enum:
          - none
          - opponent
          type: string
          x-spec-enum-id: ce7e79845546bafe
          description: |-
            With `opponent`, a manager's result is a claim until it is confirmed.

            * `none` - none
            * `opponent` - opponent
        sign_up:
          type: boolean
          description: The holder of any of its links may add a team.
        closed:
          type: boolean
          description: A closed season takes no other change.
        deciding_phase:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
          description: Its winner is the champion. Send null to follow first place
            through the phases.
    PatchedSheetRequest:
      type: object
      properties:
        notes:
          type: string
          maxLength: 2000
    PatchedTeamRequest:
      type: object
      properties:
        league:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 100
        owner:
          type: string
          maxLength: 100
        colours:
          allOf:
          - $ref: '#/components/schemas/ColoursRequest'
          description: Chosen for it if unset.
        logo:
          type: string
          nullable: true
          description: Read as its address. Written as a `data:` URL, a multipart
            file, or null.
        penalty_taker:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Soccer; 9 if unset.
        average_scored:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
        average_allowed:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
    PatchedUserRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        password:
          type: string
          writeOnly: true
          minLength: 1
          description: A new one revokes the user's tokens.
          maxLength: 1000
        is_admin:
          type: boolean
        active:
          type: boolean
          description: False stops its tokens, logins and links.
    PatchedWebhookRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          description: A public address.
          maxLength: 2000
        types:
          type: array
          items:
            enum:
            - league.created
            - league.changed
            - member.added
            - member.changed
            - member.removed
            - manager.appointed
            - manager.removed
            - invitation.created
            - invitation.accepted
            - invitation.revoked
            - link.created
            - link.revoked
            - team.created
            - team.changed
            - team.deleted
            - team.restored
            - season.restored
            - trash.erased
            - squad.changed
            - season.created
            - season.changed
            - season.deleted
            - season.simulated
            - simulation.undone
            - season.imported
            - import.undone
            - sheet.changed
            - adjustment.made
            - adjustment.undone
            - withdrawal.made
            - withdrawal.undone
            - phase.created
            - phase.changed
            - phase.finished
            - phase.deleted
            - fixtures.created
            - fixtures.changed
            - fixtures.deleted
            - result.recorded
            - result.corrected
            - result.deleted
            - result.moved
            - result.set_aside
            - claim.made
            - claim.disputed
            - claim.settled
            - match.started
            - match.abandoned
            - walkovers.given
            - webhook.created
            - webhook.changed
            - webhook.tested
            - webhook.deleted
            type: string
            description: |-
              * `league.created` - league.created
              * `league.changed` - league.changed
              * `member.added` - member.added
              * `member.changed` - member.changed
              * `member.removed` - member.removed
              * `manager.appointed` - manager.appointed
              * `manager.removed` - manager.removed
              * `invitation.created` - invitation.created
              * `invitation.accepted` - invitation.accepted
              * `invitation.revoked` - invitation.revoked
              * `link.created` - link.created
              * `link.revoked` - link.revoked
              * `team.created` - team.created
              * `team.changed` - team.changed
              * `team.deleted` - team.deleted
              * `team.restored` - team.restored
              * `season.restored` - season.restored
              * `trash.erased` - trash.erased
              * `squad.changed` - squad.changed
              * `season.created` - season.created
              * `season.changed` - season.changed
              * `season.deleted` - season.deleted
              * `season.simulated` - season.simulated
              * `simulation.undone` - simulation.undone
              * `season.imported` - season.imported
              * `import.undone` - import.undone
              * `sheet.changed` - sheet.changed
              * `adjustment.made` - adjustment.made
              * `adjustment.undone` - adjustment.undone
              * `withdrawal.made` - withdrawal.made
              * `withdrawal.undone` - withdrawal.undone
              * `phase.created` - phase.created
              * `phase.changed` - phase.changed
              * `phase.finished` - phase.finished
              * `phase.deleted` - phase.deleted
              * `fixtures.created` - fixtures.created
              * `fixtures.changed` - fixtures.changed
              * `fixtures.deleted` - fixtures.deleted
              * `result.recorded` - result.recorded
              * `result.corrected` - result.corrected
              * `result.deleted` - result.deleted
              * `result.moved` - result.moved
              * `result.set_aside` - result.set_aside
              * `claim.made` - claim.made
              * `claim.disputed` - claim.disputed
              * `claim.settled` - claim.settled
              * `match.started` - match.started
              * `match.abandoned` - match.abandoned
              * `walkovers.given` - walkovers.given
              * `webhook.created` - webhook.created
              * `webhook.changed` - webhook.changed
              * `webhook.tested` - webhook.tested
              * `webhook.deleted` - webhook.deleted
            x-spec-enum-id: a19a55bdc11cd751
          description: By default all, or for a chat all that a viewer may see.
          maxItems: 53
        format:
          enum:
          - standard
          - slack
          - discord
          type: string
          x-spec-enum-id: ee8f27de36e580a4
          description: |-
            `standard` is the signed event. `slack` and `discord` post its sentence.

            * `standard` - standard
            * `slack` - slack
            * `discord` - discord
        active:
          type: boolean
          description: False pauses it.
    Phase:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 100
        format:
          enum:
          - double_elimination
          - knockout
          - open
          - round_robin
          - swiss
          type: string
          description: |-
            * `double_elimination` - double_elimination
            * `knockout` - knockout
            * `open` - open
            * `round_robin` - round_robin
            * `swiss` - swiss
          x-spec-enum-id: 9e443512fc2c640f
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
          nullable: true
          description: Best seed first. By default the season's teams.
          maxItems: 128
        draw:
          enum:
          - seeded
          - random
          - as_listed
          type: string
          description: |-
            * `seeded` - seeded
            * `random` - random
            * `as_listed` - as_listed
          x-spec-enum-id: a2c23ae9044e8cc3
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: For a random draw.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/Group'
          maxItems: 32
        group_count:
          type: integer
          maximum: 32
          minimum: 1
        legs:
          type: integer
          maximum: 4
          minimum: 1
          nullable: true
          description: In a round robin, by default the season's.
        final_legs:
          type: integer
          maximum: 2
          minimum: 1
        away_goals:
          type: boolean
        third_place:
          type: boolean
        grand_final_reset:
          type: boolean
          description: The unbeaten finalist must lose twice.
        rounds:
          type: integer
          maximum: 64
          minimum: 1
          nullable: true
          description: Swiss.
        points:
          allOf:
          - $ref: '#/components/schemas/Points'
          nullable: true
        tiebreakers:
          type: array
          items:
            enum:
            - goal_difference
            - goals_for
            - wins
            - away_goals_for
            - head_to_head_points
            - head_to_head_goal_difference
            - head_to_head_goals_for
            - goals_against
            - group_points
            - opponents_points
            type: string
            description: |-
              * `goal_difference` - goal_difference
              * `goals_for` - goals_for
              * `wins` - wins
              * `away_goals_for` - away_goals_for
              * `head_to_head_points` - head_to_head_points
              * `head_to_head_goal_difference` - head_to_head_goal_difference
              * `head_to_head_goals_for` - head_to_head_goals_for
              * `goals_against` - goals_against
              * `group_points` - group_points
              * `opponents_points` - opponents_points
            x-spec-enum-id: 979f98cc100ee249
          nullable: true
          maxItems: 10
        lots:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          description: In the order drawn. It settles what every tie-breaker leaves
            level.
          maxItems: 128
        promotion:
          type: integer
          maximum: 64
          minimum: 0
          description: How many go up and down between groups.
        neutral:
          type: boolean
          description: No home advantage.
        custom_schedule:
          type: boolean
          description: Its fixtures are all its games, though not everyone meets.
        ended:
          type: boolean
          description: It gets no more games, so the feed can announce its winner.
        rank_by:
          enum:
          - points
          - points_per_game
          - elo
          - nfl
          type: string
          description: |-
            * `points` - points
            * `points_per_game` - points_per_game
            * `elo` - elo
            * `nfl` - nfl
          x-spec-enum-id: b6aff10835348fd9
        min_games:
          type: integer
          maximum: 20000
          minimum: 0
          description: A team with fewer is provisional, and ranks last.
        best_of:
          enum:
          - 1
          - 3
          - 5
          - 7
          type: integer
          x-spec-enum-id: ae9dd4deba804092
          description: |-
            Games in a series.

            * `1` - 1
            * `3` - 3
            * `5` - 5
            * `7` - 7
        final_best_of:
          enum:
          - 1
          - 3
          - 5
          - 7
          - null
          type: integer
          x-spec-enum-id: ae9dd4deba804092
          nullable: true
          description: |-
            By default `best_of`.

            * `1` - 1
            * `3` - 3
            * `5` - 5
            * `7` - 7
        level_tie:
          enum:
          - play_on
          - better_seed
          type: string
          description: |-
            * `play_on` - play_on
            * `better_seed` - better_seed
          x-spec-enum-id: ac6f2fd2b41d9dc2
        reseed:
          type: boolean
          description: After each round, the best seed left meets the worst.
        plays_for:
          type: string
          nullable: true
          description: The division that its winner is in next season.
          maxLength: 100
        round_dates:
          type: array
          items:
            type: string
            format: date
          description: A date for each round, from the first.
          maxItems: 366
        status:
          enum:
          - waiting
          - playing
          - finished
          type: string
          description: |-
            * `waiting` - waiting
            * `playing` - playing
            * `finished` - finished
          x-spec-enum-id: 1f408c46854d9d8e
          readOnly: true
        outdated:
          type: boolean
          readOnly: true
          description: A later change disagrees with its entrants.
      required:
      - format
      - id
      - outdated
      - season
      - status
    PhaseEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - phase.created
          - phase.changed
          - phase.finished
          - phase.deleted
          type: string
          description: |-
            * `phase.created` - phase.created
            * `phase.changed` - phase.changed
            * `phase.finished` - phase.finished
            * `phase.deleted` - phase.deleted
          x-spec-enum-id: 645287dca428c3a4
        data:
          $ref: '#/components/schemas/PhaseEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    PhaseEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        phase:
          type: integer
          description: An id.
      required:
      - fixtures
      - phase
    PhaseHonours:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        format:
          type: string
        finished:
          type: boolean
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Named'
          description: The champion, or first in the one table or top division.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/GroupHonours'
      required:
      - finished
      - format
      - groups
      - id
      - name
      - winners
    PhaseOdds:
      type: object
      properties:
        phase:
          type: integer
        enters:
          type: number
          format: double
        wins:
          type: number
          format: double
          description: In a phase with several groups, of winning its own.
        reaches:
          type: array
          items:
            type: number
            format: double
          description: Each round of a bracket.
      required:
      - enters
      - phase
      - reaches
      - wins
    PhaseRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        format:
          enum:
          - double_elimination
          - knockout
          - open
          - round_robin
          - swiss
          type: string
          description: |-
            * `double_elimination` - double_elimination
            * `knockout` - knockout
            * `open` - open
            * `round_robin` - round_robin
            * `swiss` - swiss
          x-spec-enum-id: 9e443512fc2c640f
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/EntrantRequest'
          nullable: true
          description: Best seed first. By default the season's teams.
          maxItems: 128
        draw:
          enum:
          - seeded
          - random
          - as_listed
          type: string
          description: |-
            * `seeded` - seeded
            * `random` - random
            * `as_listed` - as_listed
          x-spec-enum-id: a2c23ae9044e8cc3
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: For a random draw.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/GroupRequest'
          maxItems: 32
        group_count:
          type: integer
          maximum: 32
          minimum: 1
        legs:
          type: integer
          maximum: 4
          minimum: 1
          nullable: true
          description: In a round robin, by default the season's.
        final_legs:
          type: integer
          maximum: 2
          minimum: 1
        away_goals:
          type: boolean
        third_place:
          type: boolean
        grand_final_reset:
          type: boolean
          description: The unbeaten finalist must lose twice.
        rounds:
          type: integer
          maximum: 64
          minimum: 1
          nullable: true
          description: Swiss.
        points:
          allOf:
          - $ref: '#/components/schemas/PointsRequest'
          nullable: true
        tiebreakers:
          type: array
          items:
            enum:
            - goal_difference
            - goals_for
            - wins
            - away_goals_for
            - head_to_head_points
            - head_to_head_goal_difference
            - head_to_head_goals_for
            - goals_against
            - group_points
            - opponents_points
            type: string
            description: |-
              * `goal_difference` - goal_difference
              * `goals_for` - goals_for
              * `wins` - wins
              * `away_goals_for` - away_goals_for
              * `head_to_head_points` - head_to_head_points
              * `head_to_head_goal_difference` - head_to_head_goal_difference
              * `head_to_head_goals_for` - head_to_head_goals_for
              * `goals_against` - goals_against
              * `group_points` - group_points
              * `opponents_points` - opponents_points
            x-spec-enum-id: 979f98cc100ee249
          nullable: true
          maxItems: 10
        lots:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          description: In the order drawn. It settles what every tie-breaker leaves
            level.
          maxItems: 128
        promotion:
          type: integer
          maximum: 64
          minimum: 0
          description: How many go up and down between groups.
        neutral:
          type: boolean
          description: No home advantage.
        custom_schedule:
          type: boolean
          description: Its fixtures are all its games, though not everyone meets.
        ended:
          type: boolean
          description: It gets no more games, so the feed can announce its winner.
        rank_by:
          enum:
          - points
          - points_per_game
          - elo
          - nfl
          type: string
          description: |-
            * `points` - points
            * `points_per_game` - points_per_game
            * `elo` - elo
            * `nfl` - nfl
          x-spec-enum-id: b6aff10835348fd9
        min_games:
          type: integer
          maximum: 20000
          minimum: 0
          description: A team with fewer is provisional, and ranks last.
        best_of:
          enum:
          - 1
          - 3
          - 5
          - 7
          type: integer
          x-spec-enum-id: ae9dd4deba804092
          description: |-
            Games in a series.

            * `1` - 1
            * `3` - 3
            * `5` - 5
            * `7` - 7
        final_best_of:
          enum:
          - 1
          - 3
          - 5
          - 7
          - null
          type: integer
          x-spec-enum-id: ae9dd4deba804092
          nullable: true
          description: |-
            By default `best_of`.

            * `1` - 1
            * `3` - 3
            * `5` - 5
            * `7` - 7
        level_tie:
          enum:
          - play_on
          - better_seed
          type: string
          description: |-
            * `play_on` - play_on
            * `better_seed` - better_seed
          x-spec-enum-id: ac6f2fd2b41d9dc2
        reseed:
          type: boolean
          description: After each round, the best seed left meets the worst.
        plays_for:
          type: string
          nullable: true
          minLength: 1
          description: The division that its winner is in next season.
          maxLength: 100
        round_dates:
          type: array
          items:
            type: string
            format: date
          description: A date for each round, from the first.
          maxItems: 366
      required:
      - format
    PhaseStandings:
      type: object
      properties:
        groups:
          type: array
          items:
            $ref: '#/components/schemas/GroupStandings'
        conferences:
          type: array
          items:
            $ref: '#/components/schemas/ConferenceStandings'
      required:
      - conferences
      - groups
    PickRequest:
      type: object
      properties:
        team:
          type: integer
        label:
          type: string
          description: Your name, for the games' history.
          maxLength: 100
      required:
      - team
    PlainEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - league.created
          - league.changed
          - season.created
          - season.changed
          - season.deleted
          - season.simulated
          - fixtures.created
          - fixtures.changed
          - fixtures.deleted
          - result.moved
          - result.set_aside
          - walkovers.given
          - simulation.undone
          - season.restored
          - trash.erased
          type: string
          description: |-
            * `league.created` - league.created
            * `league.changed` - league.changed
            * `season.created` - season.created
            * `season.changed` - season.changed
            * `season.deleted` - season.deleted
            * `season.simulated` - season.simulated
            * `fixtures.created` - fixtures.created
            * `fixtures.changed` - fixtures.changed
            * `fixtures.deleted` - fixtures.deleted
            * `result.moved` - result.moved
            * `result.set_aside` - result.set_aside
            * `walkovers.given` - walkovers.given
            * `simulation.undone` - simulation.undone
            * `season.restored` - season.restored
            * `trash.erased` - trash.erased
          x-spec-enum-id: ce96fbdd7d156b4c
        data:
          $ref: '#/components/schemas/PlainEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    PlainEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
      required:
      - fixtures
    Player:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        team:
          type: integer
        number:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Null for a former player.
        name:
          type: string
          maxLength: 100
        position:
          type: string
          maxLength: 100
      required:
      - id
      - name
      - team
    PlayerCareer:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Named'
        goals:
          type: integer
        penalties:
          type: integer
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/PlayerSeason'
        best_games:
          type: array
          items:
            $ref: '#/components/schemas/ScoringGame'
      required:
      - best_games
      - goals
      - penalties
      - player
      - seasons
    PlayerRequest:
      type: object
      properties:
        team:
          type: integer
        number:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Null for a former player.
        name:
          type: string
          minLength: 1
          maxLength: 100
        position:
          type: string
          maxLength: 100
      required:
      - name
      - team
    PlayerSeason:
      type: object
      properties:
        season:
          $ref: '#/components/schemas/Named'
        goals:
          type: integer
        penalties:
          type: integer
        games_scored_in:
          type: integer
        position:
          type: integer
          description: Among the season's scorers.
      required:
      - games_scored_in
      - goals
      - penalties
      - position
      - season
    Playoff:
      type: object
      properties:
        phase:
          type: integer
        seeds:
          type: array
          items:
            $ref: '#/components/schemas/Named'
          description: Empty before the draw.
        third_place:
          type: boolean
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/PlayoffRound'
        champion:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        seeding_outdated:
          type: boolean
      required:
      - champion
      - phase
      - rounds
      - seeding_outdated
      - seeds
      - third_place
    PlayoffRound:
      type: object
      properties:
        round:
          type: integer
          description: Of its first legs. It follows the earlier phases'.
        name:
          type: string
        side:
          enum:
          - winners
          - losers
          - final
          - null
          type: string
          x-spec-enum-id: 5cf9ec7a4f729b1d
          nullable: true
          description: |-
            In double elimination.

            * `winners` - winners
            * `losers` - losers
            * `final` - final
        ties:
          type: array
          items:
            $ref: '#/components/schemas/Tie'
          description: A bye is not listed.
      required:
      - name
      - round
      - side
      - ties
    Points:
      type: object
      properties:
        win:
          type: integer
          maximum: 100
          minimum: -100
        draw:
          type: integer
          maximum: 100
          minimum: -100
        loss:
          type: integer
          maximum: 100
          minimum: -100
    PointsRequest:
      type: object
      properties:
        win:
          type: integer
          maximum: 100
          minimum: -100
        draw:
          type: integer
          maximum: 100
          minimum: -100
        loss:
          type: integer
          maximum: 100
          minimum: -100
    PostponementRequest:
      type: object
      properties:
        to:
          type: string
          format: date-time
          nullable: true
          description: Leave it out if no new date is known.
    Problem:
      type: object
      properties:
        code:
          type: string
          description: Such as `missing_fixtures`, `double_booked` or `outdated_phase`.
        detail:
          type: string
        phase:
          type: integer
          nullable: true
        fixtures:
          type: array
          items:
            type: integer
        teams:
          type: array
          items:
            type: integer
        link:
          type: integer
          nullable: true
      required:
      - code
      - detail
      - fixtures
      - link
      - phase
      - teams
    Queued:
      type: object
      properties:
        sequence:
          type: integer
          description: Look for it in `deliveries/`.
      required:
      - sequence
    Rating:
      type: object
      properties:
        offense:
          type: integer
          maximum: 12
          minimum: 1
        defense:
          type: integer
          maximum: 6
          minimum: -5
      required:
      - defense
      - offense
    RatingPair:
      type: object
      properties:
        home:
          $ref: '#/components/schemas/Rating'
        away:
          $ref: '#/components/schemas/Rating'
      required:
      - away
      - home
    RatingPairRequest:
      type: object
      properties:
        home:
          $ref: '#/components/schemas/RatingRequest'
        away:
          $ref: '#/components/schemas/RatingRequest'
      required:
      - away
      - home
    RatingRequest:
      type: object
      properties:
        offense:
          type: integer
          maximum: 12
          minimum: 1
        defense:
          type: integer
          maximum: 6
          minimum: -5
      required:
      - defense
      - offense
    Ratings:
      type: object
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/RatingsRow'
      required:
      - rows
    RatingsRow:
      type: object
      properties:
        team:
          $ref: '#/components/schemas/Named'
        offense:
          type: integer
        defense:
          type: integer
        win_fraction:
          type: number
          format: double
          description: The higher of two is the favorite.
      required:
      - defense
      - offense
      - team
      - win_fraction
    RealTeam:
      type: object
      properties:
        name:
          type: string
        average_scored:
          type: number
          format: double
        average_allowed:
          type: number
          format: double
        division:
          type: string
      required:
      - average_allowed
      - average_scored
      - division
      - name
    Records:
      type: object
      properties:
        biggest_win:
          allOf:
          - $ref: '#/components/schemas/HeldRecord'
          nullable: true
        highest_score:
          allOf:
          - $ref: '#/components/schemas/HeldRecord'
          nullable: true
        highest_total:
          allOf:
          - $ref: '#/components/schemas/HeldRecord'
          nullable: true
        longest_winning_run:
          allOf:
          - $ref: '#/components/schemas/HeldRecord'
          nullable: true
        longest_unbeaten_run:
          allOf:
          - $ref: '#/components/schemas/HeldRecord'
          nullable: true
        longest_losing_run:
          allOf:
          - $ref: '#/components/schemas/HeldRecord'
          nullable: true
        most_goals_in_a_game:
          allOf:
          - $ref: '#/components/schemas/HeldRecord'
          nullable: true
        most_goals_in_a_season:
          allOf:
          - $ref: '#/components/schemas/HeldRecord'
          nullable: true
      required:
      - biggest_win
      - highest_score
      - highest_total
      - longest_losing_run
      - longest_unbeaten_run
      - longest_winning_run
      - most_goals_in_a_game
      - most_goals_in_a_season
    Replay:
      type: object
      properties:
        league:
          $ref: '#/components/schemas/Named'
        season:
          $ref: '#/components/schemas/Named'
        own_team:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        calibration:
          $ref: '#/components/schemas/Calibration'
      required:
      - calibration
      - league
      - own_team
      - season
    ReplayPreview:
      type: object
      properties:
        teams:
          type: array
          items:
            $ref: '#/components/schemas/RealTeam'
        own_team:
          type: string
          nullable: true
      required:
      - own_team
      - teams
    ResetLink:
      type: object
      properties:
        url:
          type: string
          description: Opens a page that sets a new password, once.
        expires_at:
          type: string
          format: date-time
      required:
      - expires_at
      - url
    RestoreRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: For a team whose name has been taken since.
          maxLength: 100
    Result:
      type: object
      properties:
        fixture:
          type: integer
          nullable: true
        revision:
          type: integer
          nullable: true
        kind:
          type: string
        outcome:
          enum:
          - home
          - away
          - draw
          - both_lost
          - null
          type: string
          x-spec-enum-id: 6b43d518e94a267b
          nullable: true
          description: |-
            Null before the end.

            * `home` - home
            * `away` - away
            * `draw` - draw
            * `both_lost` - both_lost
        seed:
          type: integer
          nullable: true
        engine_version:
          type: string
          nullable: true
          description: If the engine played it.
        referee_version:
          type: string
          description: The engine that worked out its figures.
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
        home:
          $ref: '#/components/schemas/ResultSide'
        away:
          $ref: '#/components/schemas/ResultSide'
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutScore'
          nullable: true
        record:
          $ref: '#/components/schemas/ResultBody'
        finished:
          type: boolean
        next:
          allOf:
          - $ref: '#/components/schemas/Next'
          nullable: true
          description: Only in a partial replay.
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - away
      - engine_version
      - events
      - finished
      - fixture
      - home
      - kind
      - next
      - notes
      - outcome
      - played_at
      - record
      - referee_version
      - revision
      - seed
      - shootout
    ResultBody:
      oneOf:
      - $ref: '#/components/schemas/ScoreBody'
      - $ref: '#/components/schemas/SoccerTableBody'
      - $ref: '#/components/schemas/SoccerDealBody'
      - $ref: '#/components/schemas/GridironLogBody'
      - $ref: '#/components/schemas/WalkoverBody'
      discriminator:
        propertyName: kind
        mapping:
          score: '#/components/schemas/ScoreBody'
          soccer_table: '#/components/schemas/SoccerTableBody'
          soccer_deal: '#/components/schemas/SoccerDealBody'
          gridiron_log: '#/components/schemas/GridironLogBody'
          walkover: '#/components/schemas/WalkoverBody'
    ResultBodyRequest:
      oneOf:
      - $ref: '#/components/schemas/ScoreBodyRequest'
      - $ref: '#/components/schemas/SoccerTableBodyRequest'
      - $ref: '#/components/schemas/SoccerDealBodyRequest'
      - $ref: '#/components/schemas/GridironLogBodyRequest'
      - $ref: '#/components/schemas/WalkoverBodyRequest'
      discriminator:
        propertyName: kind
        mapping:
          score: '#/components/schemas/ScoreBodyRequest'
          soccer_table: '#/components/schemas/SoccerTableBodyRequest'
          soccer_deal: '#/components/schemas/SoccerDealBodyRequest'
          gridiron_log: '#/components/schemas/GridironLogBodyRequest'
          walkover: '#/components/schemas/WalkoverBodyRequest'
    ResultEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - result.recorded
          - result.corrected
          - result.deleted
          type: string
          description: |-
            * `result.recorded` - result.recorded
            * `result.corrected` - result.corrected
            * `result.deleted` - result.deleted
          x-spec-enum-id: e22771c72794e4cc
        data:
          $ref: '#/components/schemas/ResultEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    ResultEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        home:
          type: integer
          description: An id.
        away:
          type: integer
          description: An id.
        home_score:
          type: integer
          nullable: true
          description: Null after a deletion.
        away_score:
          type: integer
          nullable: true
          description: Null after a deletion.
      required:
      - away
      - away_score
      - fixtures
      - home
      - home_score
    ResultScorer:
      type: object
      properties:
        number:
          type: integer
        goals:
          type: integer
          description: Penalties included.
        player:
          type: integer
          nullable: true
        name:
          type: string
          nullable: true
      required:
      - goals
      - name
      - number
      - player
    ResultSide:
      type: object
      description: What a kind of result cannot know is null.
      properties:
        score:
          type: integer
        half_time:
          type: integer
          nullable: true
        penalties:
          type: integer
          nullable: true
        red_cards:
          type: integer
          nullable: true
        periods:
          type: array
          items:
            type: integer
          nullable: true
        box_score:
          allOf:
          - $ref: '#/components/schemas/BoxScore'
          nullable: true
        scorers:
          type: array
          items:
            $ref: '#/components/schemas/ResultScorer'
      required:
      - box_score
      - half_time
      - penalties
      - periods
      - red_cards
      - score
      - scorers
    Revision:
      type: object
      properties:
        revision:
          type: integer
        action:
          enum:
          - recorded
          - corrected
          - deleted
          - moved_in
          - moved_out
          - abandoned
          type: string
          description: |-
            * `recorded` - recorded
            * `corrected` - corrected
            * `deleted` - deleted
            * `moved_in` - moved_in
            * `moved_out` - moved_out
            * `abandoned` - abandoned
          x-spec-enum-id: 0fb74e28af0960b4
        by:
          type: string
          description: A username, or a scorekeeper link.
        at:
          type: string
          format: date-time
        kind:
          type: string
          nullable: true
        home:
          type: integer
          description: The fixture's team at the time.
        away:
          type: integer
        home_score:
          type: integer
          nullable: true
        away_score:
          type: integer
          nullable: true
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
        record:
          allOf:
          - $ref: '#/components/schemas/ResultBody'
          nullable: true
      required:
      - action
      - at
      - away
      - away_score
      - by
      - home
      - home_score
      - kind
      - notes
      - played_at
      - record
      - revision
    Rivalry:
      type: object
      properties:
        opponent:
          $ref: '#/components/schemas/Named'
        record:
          $ref: '#/components/schemas/Split'
      required:
      - opponent
      - record
    RoundRobinRequest:
      type: object
      properties:
        legs:
          type: integer
          maximum: 4
          minimum: 1
        start:
          type: string
          format: date-time
          nullable: true
        days_between_rounds:
          type: integer
          maximum: 365
          minimum: 0
    Run:
      type: object
      properties:
        result:
          type: string
          description: W, D or L.
        length:
          type: integer
      required:
      - length
      - result
    ScheduleRequest:
      type: object
      properties:
        start:
          type: string
          format: date-time
        pitches:
          type: integer
          maximum: 64
          minimum: 1
          description: Card tables.
        minutes_per_game:
          type: integer
          maximum: 1440
          minimum: 1
        slots_per_day:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
        days_between:
          type: integer
          maximum: 365
          minimum: 1
          description: 7 if unset.
        skip:
          type: array
          items:
            type: string
            format: date
          description: Dates with no play.
          maxItems: 366
      required:
      - minutes_per_game
      - pitches
      - start
    Scheduled:
      type: object
      properties:
        scheduled:
          type: integer
        ends_at:
          type: string
          format: date-time
          nullable: true
          description: When the last slot ends.
      required:
      - ends_at
      - scheduled
    ScoreBody:
      type: object
      description: Counted at the table.
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        kind:
          enum:
          - score
          type: string
          description: '* `score` - score'
          x-spec-enum-id: 2196912215f042c9
        home_score:
          type: integer
          maximum: 999
          minimum: 0
        away_score:
          type: integer
          maximum: 999
          minimum: 0
        home_scorers:
          type: array
          items:
            $ref: '#/components/schemas/ShirtGoals'
          maxItems: 50
        away_scorers:
          type: array
          items:
            $ref: '#/components/schemas/ShirtGoals'
          maxItems: 50
        home_periods:
          type: array
          items:
            type: integer
            maximum: 999
            minimum: 0
          description: 'Gridiron: the points of each quarter, and then of each overtime.'
          maxItems: 50
          minItems: 4
        away_periods:
          type: array
          items:
            type: integer
            maximum: 999
            minimum: 0
          description: 'Gridiron: the points of each quarter, and then of each overtime.'
          maxItems: 50
          minItems: 4
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntry'
          nullable: true
      required:
      - away_score
      - home_score
      - kind
    ScoreBodyRequest:
      type: object
      description: Counted at the table.
      properties:
        teams:
          allOf:
          - $ref: '#/components/schemas/SeenTeamsRequest'
          writeOnly: true
          description: The ids that you saw. Other teams are a 409.
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        kind:
          enum:
          - score
          type: string
          description: '* `score` - score'
          x-spec-enum-id: 2196912215f042c9
        home_score:
          type: integer
          maximum: 999
          minimum: 0
        away_score:
          type: integer
          maximum: 999
          minimum: 0
        home_scorers:
          type: array
          items:
            $ref: '#/components/schemas/ShirtGoalsRequest'
          maxItems: 50
        away_scorers:
          type: array
          items:
            $ref: '#/components/schemas/ShirtGoalsRequest'
          maxItems: 50
        home_periods:
          type: array
          items:
            type: integer
            maximum: 999
            minimum: 0
          description: 'Gridiron: the points of each quarter, and then of each overtime.'
          maxItems: 50
          minItems: 4
        away_periods:
          type: array
          items:
            type: integer
            maximum: 999
            minimum: 0
          description: 'Gridiron: the points of each quarter, and then of each overtime.'
          maxItems: 50
          minItems: 4
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntryRequest'
          nullable: true
      required:
      - away_score
      - home_score
      - kind
    Scorer:
      type: object
      properties:
        position:
          type: integer
        player:
          $ref: '#/components/schemas/ScoringPlayer'
        team:
          $ref: '#/components/schemas/Named'
        goals:
          type: integer
          description: Penalties included.
        penalties:
          type: integer
      required:
      - goals
      - penalties
      - player
      - position
      - team
    ScoringGame:
      type: object
      properties:
        fixture:
          type: integer
        goals:
          type: integer
      required:
      - fixture
      - goals
    ScoringPlayer:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        number:
          type: integer
          nullable: true
          description: Null for a former player.
      required:
      - id
      - name
      - number
    Season:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: integer
        name:
          type: string
          maxLength: 100
        teams:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 128
        legs:
          type: integer
          maximum: 4
          minimum: 1
        points:
          $ref: '#/components/schemas/Points'
        tiebreakers:
          type: array
          items:
            enum:
            - goal_difference
            - goals_for
            - wins
            - away_goals_for
            - head_to_head_points
            - head_to_head_goal_difference
            - head_to_head_goals_for
            - goals_against
            - group_points
            - opponents_points
            type: string
            description: |-
              * `goal_difference` - goal_difference
              * `goals_for` - goals_for
              * `wins` - wins
              * `away_goals_for` - away_goals_for
              * `head_to_head_points` - head_to_head_points
              * `head_to_head_goal_difference` - head_to_head_goal_difference
              * `head_to_head_goals_for` - head_to_head_goals_for
              * `goals_against` - goals_against
              * `group_points` - group_points
              * `opponents_points` - opponents_points
            x-spec-enum-id: 979f98cc100ee249
          maxItems: 10
        confirmation:
          enum:
          - none
          - opponent
          type: string
          x-spec-enum-id: ce7e79845546bafe
          description: |-
            With `opponent`, a manager's result is a claim until it is confirmed.

            * `none` - none
            * `opponent` - opponent
        sign_up:
          type: boolean
          description: The holder of any of its links may add a team.
        closed:
          type: boolean
          description: A closed season takes no other change.
        deciding_phase:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
          description: Its winner is the champion. Send null to follow first place
            through the phases.
      required:
      - id
      - league
      - name
    SeasonRequest:
      type: object
      properties:
        league:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 100
        teams:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 128
        legs:
          type: integer
          maximum: 4
          minimum: 1
        points:
          $ref: '#/components/schemas/PointsRequest'
        tiebreakers:
          type: array
          items:
            enum:
            - goal_difference
            - goals_for
            - wins
            - away_goals_for
            - head_to_head_points
            - head_to_head_goal_difference
            - head_to_head_goals_for
            - goals_against
            - group_points
            - opponents_points
            type: string
            description: |-
              * `goal_difference` - goal_difference
              * `goals_for` - goals_for
              * `wins` - wins
              * `away_goals_for` - away_goals_for
              * `head_to_head_points` - head_to_head_points
              * `head_to_head_goal_difference` - head_to_head_goal_difference
              * `head_to_head_goals_for` - head_to_head_goals_for
              * `goals_against` - goals_against
              * `group_points` - group_points
              * `opponents_points` - opponents_points
            x-spec-enum-id: 979f98cc100ee249
          maxItems: 10
        preset:
          enum:
          - league
          - cup
          - groups_and_knockout
          - swiss
          - double_elimination
          - divisions
          - ladder
          - none
          type: string
          x-spec-enum-id: e633785d329a20df
          writeOnly: true
          description: |-
            The phases of a new season.

            * `league` - league
            * `cup` - cup
            * `groups_and_knockout` - groups_and_knockout
            * `swiss` - swiss
            * `double_elimination` - double_elimination
            * `divisions` - divisions
            * `ladder` - ladder
            * `none` - none
        confirmation:
          enum:
          - none
          - opponent
          type: string
          x-spec-enum-id: ce7e79845546bafe
          description: |-
            With `opponent`, a manager's result is a claim until it is confirmed.

            * `none` - none
            * `opponent` - opponent
        sign_up:
          type: boolean
          description: The holder of any of its links may add a team.
        closed:
          type: boolean
          description: A closed season takes no other change.
        deciding_phase:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
          description: Its winner is the champion. Send null to follow first place
            through the phases.
      required:
      - league
      - name
    SeasonRun:
      type: object
      properties:
        played:
          type: integer
        remaining:
          type: integer
        seed:
          type: integer
      required:
      - played
      - remaining
      - seed
    SeasonSimulationRequest:
      type: object
      properties:
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: A random one if unset.
        through_round:
          type: integer
          maximum: 100000
          minimum: 0
        except_teams:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          description: Their games are left to play by hand.
          maxItems: 128
        dry_run:
          type: boolean
          description: Count, and store nothing.
    SeasonStatistics:
      type: object
      properties:
        teams:
          type: array
          items:
            $ref: '#/components/schemas/TeamStatistics'
        leaders:
          type: array
          items:
            $ref: '#/components/schemas/Leader'
      required:
      - leaders
      - teams
    Seat:
      type: object
      properties:
        token:
          type: string
        url:
          type: string
          description: The card table, from this seat.
      required:
      - token
      - url
    Seats:
      type: object
      properties:
        home:
          allOf:
          - $ref: '#/components/schemas/Seat'
          nullable: true
        away:
          allOf:
          - $ref: '#/components/schemas/Seat'
          nullable: true
      required:
      - away
      - home
    SeedRequest:
      type: object
      properties:
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: A random one if unset.
    SeedingRequest:
      type: object
      properties:
        size:
          type: integer
          maximum: 128
          minimum: 2
        order:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          description: Team ids, best first. Overrides the table, even with league
            games left.
          maxItems: 128
        third_place:
          type: boolean
      required:
      - size
    SeenTeams:
      type: object
      properties:
        home:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        away:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      required:
      - away
      - home
    SeenTeamsRequest:
      type: object
      properties:
        home:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        away:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      required:
      - away
      - home
    Sheet:
      type: object
      properties:
        team:
          allOf:
          - $ref: '#/components/schemas/Named'
          readOnly: true
        owner:
          type: string
          readOnly: true
        logo:
          type: string
          nullable: true
          readOnly: true
        season:
          type: integer
          readOnly: true
        season_name:
          type: string
          readOnly: true
        date:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: Of its latest game.
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/Named'
          readOnly: true
        finished:
          type: integer
          readOnly: true
          nullable: true
          description: Its position, once the league stage ends.
        games:
          type: array
          items:
            $ref: '#/components/schemas/SheetGame'
          readOnly: true
          description: Its played league games.
        squad:
          type: array
          items:
            $ref: '#/components/schemas/SheetPlayer'
          readOnly: true
        total_goals:
          type: integer
          readOnly: true
        opposition_goals:
          type: integer
          readOnly: true
        knockout:
          allOf:
          - $ref: '#/components/schemas/KnockoutSheet'
          readOnly: true
          description: The same for its games in brackets.
        notes:
          type: string
          maxLength: 2000
      required:
      - date
      - finished
      - games
      - knockout
      - logo
      - opponents
      - opposition_goals
      - owner
      - season
      - season_name
      - squad
      - team
      - total_goals
    SheetGame:
      type: object
      properties:
        fixture:
          type: integer
        round:
          type: integer
        opponent:
          $ref: '#/components/schemas/Named'
        venue:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        goals:
          type: integer
        opposition_goals:
          type: integer
        unassigned_goals:
          type: integer
          description: Those that no player is credited with.
      required:
      - fixture
      - goals
      - opponent
      - opposition_goals
      - round
      - unassigned_goals
      - venue
    SheetGameRequest:
      type: object
      properties:
        fixture:
          type: integer
        round:
          type: integer
        opponent:
          $ref: '#/components/schemas/NamedRequest'
        venue:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        goals:
          type: integer
        opposition_goals:
          type: integer
        unassigned_goals:
          type: integer
          description: Those that no player is credited with.
      required:
      - fixture
      - goals
      - opponent
      - opposition_goals
      - round
      - unassigned_goals
      - venue
    SheetPlayer:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        number:
          type: integer
          nullable: true
          description: Null for a former player.
        position:
          type: string
        goals:
          type: array
          items:
            type: integer
          description: One for each game.
        total:
          type: integer
      required:
      - goals
      - id
      - name
      - number
      - position
      - total
    SheetPlayerRequest:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
          minLength: 1
        number:
          type: integer
          nullable: true
          description: Null for a former player.
        position:
          type: string
        goals:
          type: array
          items:
            type: integer
          description: One for each game.
        total:
          type: integer
      required:
      - goals
      - id
      - name
      - number
      - position
      - total
    ShirtGoals:
      type: object
      properties:
        number:
          type: integer
          maximum: 11
          minimum: 1
        goals:
          type: integer
          maximum: 999
          minimum: 0
      required:
      - goals
      - number
    ShirtGoalsRequest:
      type: object
      properties:
        number:
          type: integer
          maximum: 11
          minimum: 1
        goals:
          type: integer
          maximum: 999
          minimum: 0
      required:
      - goals
      - number
    ShootoutEntry:
      type: object
      description: The cards in the order they were turned, or else the score.
      properties:
        cards:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home:
          type: integer
          maximum: 999
          minimum: 0
        away:
          type: integer
          maximum: 999
          minimum: 0
    ShootoutEntryRequest:
      type: object
      description: The cards in the order they were turned, or else the score.
      properties:
        cards:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home:
          type: integer
          maximum: 999
          minimum: 0
        away:
          type: integer
          maximum: 999
          minimum: 0
    ShootoutScore:
      type: object
      properties:
        home:
          type: integer
        away:
          type: integer
      required:
      - away
      - home
    SignUpRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        owner:
          type: string
          maxLength: 100
      required:
      - name
    SignedUp:
      type: object
      properties:
        team:
          $ref: '#/components/schemas/Named'
        token:
          type: string
          description: It manages the team. It is shown only once.
        url:
          type: string
      required:
      - team
      - token
      - url
    SoccerDealBody:
      type: object
      description: 'The whole game: the hands as dealt, and all six moves.'
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        first_leg:
          $ref: '#/components/schemas/FirstLeg'
        neutral:
          type: boolean
          description: A fixture's phase settles it.
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        kind:
          enum:
          - soccer_deal
          type: string
          description: '* `soccer_deal` - soccer_deal'
          x-spec-enum-id: f887c8843e321e70
        home_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        away_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        away_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntry'
          nullable: true
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          maxItems: 50
      required:
      - away_hand
      - home_hand
      - kind
    SoccerDealBodyRequest:
      type: object
      description: 'The whole game: the hands as dealt, and all six moves.'
      properties:
        teams:
          allOf:
          - $ref: '#/components/schemas/SeenTeamsRequest'
          writeOnly: true
          description: The ids that you saw. Other teams are a 409.
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        first_leg:
          $ref: '#/components/schemas/FirstLegRequest'
        neutral:
          type: boolean
          description: A fixture's phase settles it.
        house_rules:
          $ref: '#/components/schemas/HouseRulesRequest'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        kind:
          enum:
          - soccer_deal
          type: string
          description: '* `soccer_deal` - soccer_deal'
          x-spec-enum-id: f887c8843e321e70
        home_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        away_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        away_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntryRequest'
          nullable: true
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveRequest'
          maxItems: 50
      required:
      - away_hand
      - home_hand
      - kind
    SoccerTableBody:
      type: object
      description: The cards lying on the table at full time.
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        first_leg:
          $ref: '#/components/schemas/FirstLeg'
        neutral:
          type: boolean
          description: A fixture's phase settles it.
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        kind:
          enum:
          - soccer_table
          type: string
          description: '* `soccer_table` - soccer_table'
          x-spec-enum-id: 47a7df692e3ef65c
        home_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        away_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        away_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntry'
          nullable: true
      required:
      - away_hand
      - home_hand
      - kind
    SoccerTableBodyRequest:
      type: object
      description: The cards lying on the table at full time.
      properties:
        teams:
          allOf:
          - $ref: '#/components/schemas/SeenTeamsRequest'
          writeOnly: true
          description: The ids that you saw. Other teams are a 409.
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        first_leg:
          $ref: '#/components/schemas/FirstLegRequest'
        neutral:
          type: boolean
          description: A fixture's phase settles it.
        house_rules:
          $ref: '#/components/schemas/HouseRulesRequest'
        needs_winner:
          type: boolean
          description: A fixture's stage settles it.
        kind:
          enum:
          - soccer_table
          type: string
          description: '* `soccer_table` - soccer_table'
          x-spec-enum-id: 47a7df692e3ef65c
        home_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        away_hand:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        home_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        away_penalty_takers:
          type: array
          items:
            type: integer
            maximum: 11
            minimum: 1
          maxItems: 11
        shootout:
          allOf:
          - $ref: '#/components/schemas/ShootoutEntryRequest'
          nullable: true
      required:
      - away_hand
      - home_hand
      - kind
    Split:
      type: object
      properties:
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        goals_for:
          type: integer
        goals_against:
          type: integer
      required:
      - drawn
      - goals_against
      - goals_for
      - lost
      - played
      - won
    SquadEntry:
      type: object
      properties:
        id:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
          description: Leave it out to rename the shirt's wearer. Null is a new player.
        number:
          type: integer
          maximum: 11
          minimum: 1
        name:
          type: string
          maxLength: 100
        position:
          type: string
          maxLength: 100
      required:
      - name
      - number
    SquadEntryRequest:
      type: object
      properties:
        id:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
          description: Leave it out to rename the shirt's wearer. Null is a new player.
        number:
          type: integer
          maximum: 11
          minimum: 1
        name:
          type: string
          minLength: 1
          maxLength: 100
        position:
          type: string
          maxLength: 100
      required:
      - name
      - number
    SquadsReport:
      type: object
      properties:
        dry_run:
          type: boolean
        players_created:
          type: integer
          description: Names that their team did not have.
        players_updated:
          type: integer
          description: Given another shirt or position.
        new_teams:
          type: array
          items:
            type: string
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/LeftOut'
      required:
      - dry_run
      - left_out
      - new_teams
      - players_created
      - players_updated
    Standings:
      type: object
      properties:
        season:
          type: integer
        rows:
          type: array
          items:
            $ref: '#/components/schemas/StandingsRow'
      required:
      - rows
      - season
    StandingsRow:
      type: object
      properties:
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        goals_for:
          type: integer
        goals_against:
          type: integer
        goal_difference:
          type: integer
        win_fraction:
          type: number
          format: double
          description: (wins + ties / 2) / played; 0.5 at first.
        position:
          type: integer
          description: Teams level on everything share one.
        team:
          $ref: '#/components/schemas/Named'
        adjustment:
          type: integer
        byes:
          type: integer
          description: 'Swiss: each is worth a win''s points.'
        points:
          type: integer
        points_per_game:
          type: number
          format: double
        rating:
          type: number
          format: double
          description: Elo, from 1500 over the phase's own games.
        rating_change:
          type: number
          format: double
          description: What its latest game changed.
        provisional:
          type: boolean
          description: It has fewer games than `min_games`.
        record:
          type: string
          description: 'Won, lost and any tied: `11–5–1`.'
        form:
          type: string
          description: The last five, latest last.
        decided_by:
          enum:
          - points
          - goal_difference
          - goals_for
          - wins
          - away_goals_for
          - head_to_head_points
          - head_to_head_goal_difference
          - head_to_head_goals_for
          - goals_against
          - group_points
          - opponents_points
          - lots
          - min_games
          - points_per_game
          - elo
          - record
          - division_place
          - head_to_head_record
          - head_to_head_sweep
          - division_record
          - common_opponents
          - conference_record
          - strength_of_victory
          - strength_of_schedule
          - point_difference
          - division_winner
          - null
          type: string
          description: |-
            * `points` - points
            * `goal_difference` - goal_difference
            * `goals_for` - goals_for
            * `wins` - wins
            * `away_goals_for` - away_goals_for
            * `head_to_head_points` - head_to_head_points
            * `head_to_head_goal_difference` - head_to_head_goal_difference
            * `head_to_head_goals_for` - head_to_head_goals_for
            * `goals_against` - goals_against
            * `group_points` - group_points
            * `opponents_points` - opponents_points
            * `lots` - lots
            * `min_games` - min_games
            * `points_per_game` - points_per_game
            * `elo` - elo
            * `record` - record
            * `division_place` - division_place
            * `head_to_head_record` - head_to_head_record
            * `head_to_head_sweep` - head_to_head_sweep
            * `division_record` - division_record
            * `common_opponents` - common_opponents
            * `conference_record` - conference_record
            * `strength_of_victory` - strength_of_victory
            * `strength_of_schedule` - strength_of_schedule
            * `point_difference` - point_difference
            * `division_winner` - division_winner
          x-spec-enum-id: 8ab193cd49836628
          nullable: true
        explanation:
          type: string
          nullable: true
          description: Why it is above the next row.
        withdrawn:
          type: boolean
      required:
      - adjustment
      - byes
      - decided_by
      - drawn
      - explanation
      - form
      - goal_difference
      - goals_against
      - goals_for
      - lost
      - played
      - points
      - points_per_game
      - position
      - provisional
      - rating
      - rating_change
      - record
      - team
      - win_fraction
      - withdrawn
      - won
    StartedNight:
      type: object
      properties:
        league:
          $ref: '#/components/schemas/League'
        season:
          $ref: '#/components/schemas/Season'
        link:
          $ref: '#/components/schemas/NewLink'
      required:
      - league
      - link
      - season
    SubstituteMove:
      type: object
      properties:
        type:
          enum:
          - substitute
          type: string
          description: '* `substitute` - substitute'
          x-spec-enum-id: 11ecb61518280eeb
        discard:
          type: string
          example: 10H
        draw:
          type: string
          example: 10H
      required:
      - discard
      - draw
      - type
    SubstituteMoveRequest:
      type: object
      properties:
        type:
          enum:
          - substitute
          type: string
          description: '* `substitute` - substitute'
          x-spec-enum-id: 11ecb61518280eeb
        discard:
          type: string
          example: 10H
        draw:
          type: string
          example: 10H
      required:
      - discard
      - draw
      - type
    Tally:
      type: object
      properties:
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        goals_for:
          type: integer
        goals_against:
          type: integer
        goal_difference:
          type: integer
        win_fraction:
          type: number
          format: double
          description: (wins + ties / 2) / played; 0.5 at first.
      required:
      - drawn
      - goal_difference
      - goals_against
      - goals_for
      - lost
      - played
      - win_fraction
      - won
    Team:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: integer
        name:
          type: string
          maxLength: 100
        owner:
          type: string
          maxLength: 100
        colours:
          allOf:
          - $ref: '#/components/schemas/Colours'
          description: Chosen for it if unset.
        logo:
          type: string
          nullable: true
          description: Read as its address. Written as a `data:` URL, a multipart
            file, or null.
        penalty_taker:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Soccer; 9 if unset.
        average_scored:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
        average_allowed:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
      required:
      - id
      - league
      - name
    TeamCareer:
      type: object
      properties:
        team:
          $ref: '#/components/schemas/Named'
        record:
          $ref: '#/components/schemas/Split'
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/TeamSeason'
        rivals:
          type: array
          items:
            $ref: '#/components/schemas/Rivalry'
      required:
      - record
      - rivals
      - seasons
      - team
    TeamLink:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        team:
          type: integer
          readOnly: true
          nullable: true
        label:
          type: string
          description: Shown in a result's history.
          maxLength: 100
        created_at:
          type: string
          format: date-time
          readOnly: true
        made_by:
          type: string
          readOnly: true
          nullable: true
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: By default it never does.
      required:
      - created_at
      - id
      - made_by
      - team
    TeamLinkRequest:
      type: object
      properties:
        label:
          type: string
          description: Shown in a result's history.
          maxLength: 100
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: By default it never does.
    TeamOrTeams:
      oneOf:
      - $ref: '#/components/schemas/Team'
      - type: array
        items:
          $ref: '#/components/schemas/Team'
    TeamOrTeamsRequest:
      oneOf:
      - $ref: '#/components/schemas/TeamRequest'
      - type: array
        items:
          $ref: '#/components/schemas/TeamRequest'
    TeamRecord:
      type: object
      properties:
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        goals_for:
          type: integer
        goals_against:
          type: integer
        goal_difference:
          type: integer
        win_fraction:
          type: number
          format: double
          description: (wins + ties / 2) / played; 0.5 at first.
        team:
          $ref: '#/components/schemas/Named'
        opponent:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        playoffs:
          allOf:
          - $ref: '#/components/schemas/Tally'
          description: Playoff games, which the other figures leave out.
      required:
      - drawn
      - goal_difference
      - goals_against
      - goals_for
      - lost
      - opponent
      - played
      - playoffs
      - team
      - win_fraction
      - won
    TeamRequest:
      type: object
      properties:
        league:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 100
        owner:
          type: string
          maxLength: 100
        colours:
          allOf:
          - $ref: '#/components/schemas/ColoursRequest'
          description: Chosen for it if unset.
        logo:
          type: string
          nullable: true
          description: Read as its address. Written as a `data:` URL, a multipart
            file, or null.
        penalty_taker:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: Soccer; 9 if unset.
        average_scored:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
        average_allowed:
          type: number
          format: double
          maximum: 999
          minimum: 0
          nullable: true
          description: Gridiron; 32 if unset.
      required:
      - league
      - name
    TeamSeason:
      type: object
      properties:
        season:
          $ref: '#/components/schemas/Named'
        record:
          $ref: '#/components/schemas/Split'
        position:
          type: integer
          nullable: true
          description: In the season's first table.
        finished:
          type: boolean
        honours:
          type: array
          items:
            type: string
          description: What it won.
        champion:
          type: boolean
      required:
      - champion
      - finished
      - honours
      - position
      - record
      - season
    TeamStatistics:
      type: object
      properties:
        team:
          $ref: '#/components/schemas/Named'
        played:
          type: integer
        overall:
          $ref: '#/components/schemas/Split'
        home:
          $ref: '#/components/schemas/Split'
        away:
          $ref: '#/components/schemas/Split'
        clean_sheets:
          type: integer
          description: A walkover is none.
        longest_winning_run:
          type: integer
        longest_unbeaten_run:
          type: integer
        longest_losing_run:
          type: integer
        current_run:
          allOf:
          - $ref: '#/components/schemas/Run'
          nullable: true
        games_with_cards:
          type: integer
        totals:
          type: object
          additionalProperties:
            type: integer
          description: The box score and the quarters; or `half_time`, `second_half`,
            `penalties` and `red_cards`.
        covers:
          type: object
          additionalProperties:
            type: integer
          description: For each total, the games that it is known for.
        luck:
          allOf:
          - $ref: '#/components/schemas/Luck'
          nullable: true
          description: Soccer.
        per_game:
          allOf:
          - $ref: '#/components/schemas/Averages'
          nullable: true
          description: Walkovers apart.
        averages:
          allOf:
          - $ref: '#/components/schemas/Averages'
          nullable: true
          description: 'Gridiron: the team''s own.'
      required:
      - averages
      - away
      - clean_sheets
      - covers
      - current_run
      - games_with_cards
      - home
      - longest_losing_run
      - longest_unbeaten_run
      - longest_winning_run
      - luck
      - overall
      - per_game
      - played
      - team
      - totals
    TeamsEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - team.created
          - team.changed
          - team.deleted
          - team.restored
          - squad.changed
          - season.imported
          - import.undone
          type: string
          description: |-
            * `team.created` - team.created
            * `team.changed` - team.changed
            * `team.deleted` - team.deleted
            * `team.restored` - team.restored
            * `squad.changed` - squad.changed
            * `season.imported` - season.imported
            * `import.undone` - import.undone
          x-spec-enum-id: 5a4dd4570bfcece9
        data:
          $ref: '#/components/schemas/TeamsEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    TeamsEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        teams:
          type: array
          items:
            type: integer
          description: The ids of the teams that it made, changed or deleted.
      required:
      - fixtures
      - teams
    Tie:
      type: object
      properties:
        home:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
          description: At home in the last leg, or in a series' odd games.
        away:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        fixture:
          type: integer
          nullable: true
          description: The last leg.
        fixtures:
          type: array
          items:
            type: integer
          description: In order of leg.
        winner:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        third_place:
          type: boolean
        seeds:
          $ref: '#/components/schemas/TiePair'
        aggregate:
          allOf:
          - $ref: '#/components/schemas/TiePair'
          nullable: true
          description: So far.
        shootout:
          allOf:
          - $ref: '#/components/schemas/TiePair'
          nullable: true
        best_of:
          type: integer
        wins:
          allOf:
          - $ref: '#/components/schemas/TiePair'
          nullable: true
          description: In a series, so far.
        decided_by:
          enum:
          - score
          - aggregate
          - away_goals
          - shootout
          - walkover
          - series
          - better_seed
          - null
          type: string
          description: |-
            * `score` - score
            * `aggregate` - aggregate
            * `away_goals` - away_goals
            * `shootout` - shootout
            * `walkover` - walkover
            * `series` - series
            * `better_seed` - better_seed
          x-spec-enum-id: 779416635c3b5523
          nullable: true
      required:
      - aggregate
      - away
      - best_of
      - decided_by
      - fixture
      - fixtures
      - home
      - seeds
      - shootout
      - third_place
      - winner
      - wins
    TiePair:
      type: object
      properties:
        home:
          type: integer
          nullable: true
        away:
          type: integer
          nullable: true
      required:
      - away
      - home
    Token:
      type: object
      properties:
        token:
          type: string
          description: Shown this once.
        expiry:
          type: string
          format: date-time
      required:
      - expiry
      - token
    TransferRequest:
      type: object
      properties:
        team:
          type: integer
        number:
          type: integer
          maximum: 11
          minimum: 1
          nullable: true
          description: It must be free, or have no named wearer.
      required:
      - number
      - team
    TrashItem:
      type: object
      properties:
        id:
          type: integer
        kind:
          enum:
          - league
          - season
          - team
          type: string
          description: |-
            * `league` - league
            * `season` - season
            * `team` - team
          x-spec-enum-id: 72581784d6872b8f
        name:
          type: string
        league:
          type: integer
        object_id:
          type: integer
          description: Its id, once it is back.
        deleted_at:
          type: string
          format: date-time
        erased_at:
          type: string
          format: date-time
          description: When it will be erased for good.
      required:
      - deleted_at
      - erased_at
      - id
      - kind
      - league
      - name
      - object_id
    Turn:
      type: object
      properties:
        side:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        prompt:
          type: string
        legal:
          type: array
          items:
            $ref: '#/components/schemas/LegalMove'
      required:
      - legal
      - prompt
      - side
    User:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        username:
          type: string
          maxLength: 100
        is_admin:
          type: boolean
        active:
          type: boolean
          description: False stops its tokens, logins and links.
        invited_by:
          type: string
          readOnly: true
          nullable: true
      required:
      - id
      - invited_by
      - username
    UserRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        password:
          type: string
          writeOnly: true
          minLength: 1
          description: A new one revokes the user's tokens.
          maxLength: 1000
        is_admin:
          type: boolean
        active:
          type: boolean
          description: False stops its tokens, logins and links.
      required:
      - username
    WalkoverBody:
      type: object
      description: A game that was not played.
      properties:
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        kind:
          enum:
          - walkover
          type: string
          description: '* `walkover` - walkover'
          x-spec-enum-id: bb17c37e0e1f1686
        winner:
          enum:
          - home
          - away
          - neither
          type: string
          description: |-
            * `home` - home
            * `away` - away
            * `neither` - neither
          x-spec-enum-id: ac22cc7dbdca7f4d
      required:
      - kind
      - winner
    WalkoverBodyRequest:
      type: object
      description: A game that was not played.
      properties:
        teams:
          allOf:
          - $ref: '#/components/schemas/SeenTeamsRequest'
          writeOnly: true
          description: The ids that you saw. Other teams are a 409.
        played_at:
          type: string
          format: date-time
          nullable: true
        notes:
          type: string
          maxLength: 2000
        kind:
          enum:
          - walkover
          type: string
          description: '* `walkover` - walkover'
          x-spec-enum-id: bb17c37e0e1f1686
        winner:
          enum:
          - home
          - away
          - neither
          type: string
          description: |-
            * `home` - home
            * `away` - away
            * `neither` - neither
          x-spec-enum-id: ac22cc7dbdca7f4d
      required:
      - kind
      - winner
    Webhook:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: integer
          readOnly: true
        url:
          type: string
          description: A public address.
          maxLength: 2000
        types:
          type: array
          items:
            enum:
            - league.created
            - league.changed
            - member.added
            - member.changed
            - member.removed
            - manager.appointed
            - manager.removed
            - invitation.created
            - invitation.accepted
            - invitation.revoked
            - link.created
            - link.revoked
            - team.created
            - team.changed
            - team.deleted
            - team.restored
            - season.restored
            - trash.erased
            - squad.changed
            - season.created
            - season.changed
            - season.deleted
            - season.simulated
            - simulation.undone
            - season.imported
            - import.undone
            - sheet.changed
            - adjustment.made
            - adjustment.undone
            - withdrawal.made
            - withdrawal.undone
            - phase.created
            - phase.changed
            - phase.finished
            - phase.deleted
            - fixtures.created
            - fixtures.changed
            - fixtures.deleted
            - result.recorded
            - result.corrected
            - result.deleted
            - result.moved
            - result.set_aside
            - claim.made
            - claim.disputed
            - claim.settled
            - match.started
            - match.abandoned
            - walkovers.given
            - webhook.created
            - webhook.changed
            - webhook.tested
            - webhook.deleted
            type: string
            description: |-
              * `league.created` - league.created
              * `league.changed` - league.changed
              * `member.added` - member.added
              * `member.changed` - member.changed
              * `member.removed` - member.removed
              * `manager.appointed` - manager.appointed
              * `manager.removed` - manager.removed
              * `invitation.created` - invitation.created
              * `invitation.accepted` - invitation.accepted
              * `invitation.revoked` - invitation.revoked
              * `link.created` - link.created
              * `link.revoked` - link.revoked
              * `team.created` - team.created
              * `team.changed` - team.changed
              * `team.deleted` - team.deleted
              * `team.restored` - team.restored
              * `season.restored` - season.restored
              * `trash.erased` - trash.erased
              * `squad.changed` - squad.changed
              * `season.created` - season.created
              * `season.changed` - season.changed
              * `season.deleted` - season.deleted
              * `season.simulated` - season.simulated
              * `simulation.undone` - simulation.undone
              * `season.imported` - season.imported
              * `import.undone` - import.undone
              * `sheet.changed` - sheet.changed
              * `adjustment.made` - adjustment.made
              * `adjustment.undone` - adjustment.undone
              * `withdrawal.made` - withdrawal.made
              * `withdrawal.undone` - withdrawal.undone
              * `phase.created` - phase.created
              * `phase.changed` - phase.changed
              * `phase.finished` - phase.finished
              * `phase.deleted` - phase.deleted
              * `fixtures.created` - fixtures.created
              * `fixtures.changed` - fixtures.changed
              * `fixtures.deleted` - fixtures.deleted
              * `result.recorded` - result.recorded
              * `result.corrected` - result.corrected
              * `result.deleted` - result.deleted
              * `result.moved` - result.moved
              * `result.set_aside` - result.set_aside
              * `claim.made` - claim.made
              * `claim.disputed` - claim.disputed
              * `claim.settled` - claim.settled
              * `match.started` - match.started
              * `match.abandoned` - match.abandoned
              * `walkovers.given` - walkovers.given
              * `webhook.created` - webhook.created
              * `webhook.changed` - webhook.changed
              * `webhook.tested` - webhook.tested
              * `webhook.deleted` - webhook.deleted
            x-spec-enum-id: a19a55bdc11cd751
          description: By default all, or for a chat all that a viewer may see.
          maxItems: 53
        format:
          enum:
          - standard
          - slack
          - discord
          type: string
          x-spec-enum-id: ee8f27de36e580a4
          description: |-
            `standard` is the signed event. `slack` and `discord` post its sentence.

            * `standard` - standard
            * `slack` - slack
            * `discord` - discord
        active:
          type: boolean
          description: False pauses it.
        paused_because:
          type: string
          readOnly: true
          description: If the server paused it.
      required:
      - id
      - league
      - paused_because
      - url
    WebhookEvent:
      type: object
      properties:
        sequence:
          type: integer
          description: It rises in the order of commit.
        at:
          type: string
          format: date-time
        actor:
          type: string
          description: A username, or a link's name. To an outsider it is `Someone`.
        season:
          type: integer
          nullable: true
        text:
          type: string
          description: A sentence fit for a chat.
        type:
          enum:
          - webhook.created
          - webhook.changed
          - webhook.tested
          - webhook.deleted
          type: string
          description: |-
            * `webhook.created` - webhook.created
            * `webhook.changed` - webhook.changed
            * `webhook.tested` - webhook.tested
            * `webhook.deleted` - webhook.deleted
          x-spec-enum-id: bc06de348bc6de32
        data:
          $ref: '#/components/schemas/WebhookEventData'
      required:
      - actor
      - at
      - data
      - season
      - sequence
      - text
      - type
    WebhookEventData:
      type: object
      properties:
        fixtures:
          type: array
          items:
            type: integer
          description: The ids of the fixtures that it made, changed or deleted.
        webhook:
          type: integer
          description: An id.
      required:
      - fixtures
      - webhook
    WebhookRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          description: A public address.
          maxLength: 2000
        types:
          type: array
          items:
            enum:
            - league.created
            - league.changed
            - member.added
            - member.changed
            - member.removed
            - manager.appointed
            - manager.removed
            - invitation.created
            - invitation.accepted
            - invitation.revoked
            - link.created
            - link.revoked
            - team.created
            - team.changed
            - team.deleted
            - team.restored
            - season.restored
            - trash.erased
            - squad.changed
            - season.created
            - season.changed
            - season.deleted
            - season.simulated
            - simulation.undone
            - season.imported
            - import.undone
            - sheet.changed
            - adjustment.made
            - adjustment.undone
            - withdrawal.made
            - withdrawal.undone
            - phase.created
            - phase.changed
            - phase.finished
            - phase.deleted
            - fixtures.created
            - fixtures.changed
            - fixtures.deleted
            - result.recorded
            - result.corrected
            - result.deleted
            - result.moved
            - result.set_aside
            - claim.made
            - claim.disputed
            - claim.settled
            - match.started
            - match.abandoned
            - walkovers.given
            - webhook.created
            - webhook.changed
            - webhook.tested
            - webhook.deleted
            type: string
            description: |-
              * `league.created` - league.created
              * `league.changed` - league.changed
              * `member.added` - member.added
              * `member.changed` - member.changed
              * `member.removed` - member.removed
              * `manager.appointed` - manager.appointed
              * `manager.removed` - manager.removed
              * `invitation.created` - invitation.created
              * `invitation.accepted` - invitation.accepted
              * `invitation.revoked` - invitation.revoked
              * `link.created` - link.created
              * `link.revoked` - link.revoked
              * `team.created` - team.created
              * `team.changed` - team.changed
              * `team.deleted` - team.deleted
              * `team.restored` - team.restored
              * `season.restored` - season.restored
              * `trash.erased` - trash.erased
              * `squad.changed` - squad.changed
              * `season.created` - season.created
              * `season.changed` - season.changed
              * `season.deleted` - season.deleted
              * `season.simulated` - season.simulated
              * `simulation.undone` - simulation.undone
              * `season.imported` - season.imported
              * `import.undone` - import.undone
              * `sheet.changed` - sheet.changed
              * `adjustment.made` - adjustment.made
              * `adjustment.undone` - adjustment.undone
              * `withdrawal.made` - withdrawal.made
              * `withdrawal.undone` - withdrawal.undone
              * `phase.created` - phase.created
              * `phase.changed` - phase.changed
              * `phase.finished` - phase.finished
              * `phase.deleted` - phase.deleted
              * `fixtures.created` - fixtures.created
              * `fixtures.changed` - fixtures.changed
              * `fixtures.deleted` - fixtures.deleted
              * `result.recorded` - result.recorded
              * `result.corrected` - result.corrected
              * `result.deleted` - result.deleted
              * `result.moved` - result.moved
              * `result.set_aside` - result.set_aside
              * `claim.made` - claim.made
              * `claim.disputed` - claim.disputed
              * `claim.settled` - claim.settled
              * `match.started` - match.started
              * `match.abandoned` - match.abandoned
              * `walkovers.given` - walkovers.given
              * `webhook.created` - webhook.created
              * `webhook.changed` - webhook.changed
              * `webhook.tested` - webhook.tested
              * `webhook.deleted` - webhook.deleted
            x-spec-enum-id: a19a55bdc11cd751
          description: By default all, or for a chat all that a viewer may see.
          maxItems: 53
        format:
          enum:
          - standard
          - slack
          - discord
          type: string
          x-spec-enum-id: ee8f27de36e580a4
          description: |-
            `standard` is the signed event. `slack` and `discord` post its sentence.

            * `standard` - standard
            * `slack` - slack
            * `discord` - discord
        active:
          type: boolean
          description: False pauses it.
      required:
      - url
    Withdrawal:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        team:
          type: integer
        policy:
          enum:
          - annul
          - walkover
          type: string
          x-spec-enum-id: 222217f9238bec55
          description: |-
            `annul` voids all its games. `walkover` gives away those still to play.

            * `annul` - annul
            * `walkover` - walkover
      required:
      - id
      - policy
      - season
      - team
    WithdrawalRequest:
      type: object
      properties:
        team:
          type: integer
        policy:
          enum:
          - annul
          - walkover
          type: string
          x-spec-enum-id: 222217f9238bec55
          description: |-
            `annul` voids all its games. `walkover` gives away those still to play.

            * `annul` - annul
            * `walkover` - walkover
      required:
      - policy
      - team
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: A user's token, or the token of a link.
